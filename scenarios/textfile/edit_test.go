package textfile_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

func FuzzReplaceJSONRows(f *testing.F) {
	for _, seed := range []string{"", "[]", `[1 , "a,b",2, {"k": [2]} ]`, "1\n\n2\n{", `{"a": [1], "b": [`} {
		f.Add([]byte(seed))
	}
	rowsOf := func(text []byte) (rows []string) {
		for _, row := range textfile.JSONRows(text) {
			rows = append(rows, string(bytes.TrimSpace(row.JSON)))
		}
		return rows
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		textfile.JSONLists(text)
		outdated := func(row []byte) bool { return string(bytes.TrimSpace(row)) == "2" }
		edited, err := textfile.ReplaceJSONRows(text, outdated, [][]byte{[]byte("2")})
		if err != nil {
			return
		}
		isTwo := func(row string) bool { return row == "2" }
		got := rowsOf(edited)
		want := slices.DeleteFunc(rowsOf(text), isTwo)
		if len(got) != len(want)+1 || !slices.Equal(slices.DeleteFunc(got, isTwo), want) {
			t.Errorf("%q became %q", text, edited)
		}
	})
}
