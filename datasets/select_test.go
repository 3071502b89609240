package datasets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios"
)

func TestLimitIsEvenAcrossCategories(t *testing.T) {
	var text string
	for category, n := range map[string]int{"dialog": 30, "ambiguous": 10, "fallback": 2} {
		text += strings.Repeat(strings.Replace(sound, `"Save"`, fmt.Sprintf(`%q,"category":%q`, category, category), 1)+"\n", n)
	}
	d, err := open(t, text)
	check(t, err)
	d, err = d.Select(datasets.Selection{Limit: 12})
	check(t, err)
	counts := map[scenarios.Category]int{}
	for _, s := range d.Scenarios {
		counts[s.Category]++
	}
	if got := fmt.Sprint(counts); got != "map[ambiguous:5 dialog:5 fallback:2]" {
		t.Errorf("kept %s", got)
	}
}

func TestSelection(t *testing.T) {
	d, err := openAs(t, "labels.csv", `id,image,command,x,y,w,h,split,category,tags,app,Team Name
a,shots/a.png,One,1,1,9,9,Train,Log In,"icon, top",Mail,Red
b,shots/a.png,Two,1,1,40,40,test,Single App,text,Mail,blue
c,shots/a.png,Three,1,1,9,9,train,single-app,icon,Notes,blue
`, datasets.Options{})
	check(t, err)
	where := func(conditions ...string) datasets.Selection { return datasets.Selection{Where: conditions} }
	for _, c := range []struct {
		by   datasets.Selection
		want string
	}{
		{datasets.Selection{}, "abc"},
		{datasets.Selection{Split: "TRAIN"}, "ac"},
		{datasets.Selection{Category: "log in"}, "a"},
		{datasets.Selection{Category: scenarios.SingleApp, IDs: map[string]bool{"a": true, "c": true}}, "c"},
		{where("id=c", "id=a"), "ac"},
		{where("tag=icon", "application=mail"), "a"},
		{where("app=Notes"), "c"},
		{where("Team Name=Blue"), "bc"},
		{where("target-size=medium", "resolution=200x100"), "b"},
		{where("tag=icon", "tag=txet"), `labels has no scenarios whose tag is "txet"; it has icon, text, top`},
		{where("tag=text", "app=notes"), "labels has no scenarios that meet the whole selection"},
		{where("icon"), `labels has no scenarios to select: the condition "icon" must be KEY=VALUE, as in tag=icon`},
	} {
		got := ""
		if part, err := d.Select(c.by); err != nil {
			got = err.Error()
		} else {
			for _, s := range part.Scenarios {
				got += s.ID
			}
		}
		if got != c.want || len(d.Scenarios) != 3 {
			t.Errorf("%+v: got %q, want %q", c.by, got, c.want)
		}
	}
}
