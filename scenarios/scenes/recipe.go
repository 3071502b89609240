package scenes

import "encoding/json"

// Recipe returns all that decides how task goes in s, given a digest of each
// file in the home folder. Stored runs identify the task by a digest of these
// bytes, so every input is copied into a form that no change to [Scene] can
// alter. A new input must be left out of its form when it is zero.
func (s *Scene) Recipe(task Task, home map[string]string) ([]byte, error) {
	return json.Marshal([]any{
		home,
		s.Desktop.form(),
		forms(s.Windows, Window.form),
		forms(s.Setup, Step.form),
		forms(task.Steps, TaskStep.form),
	})
}

// AimRecipe is [Scene.Recipe] for a task that an agent pursues by itself. Its solution decides nothing.
func (s *Scene) AimRecipe(task Task, home map[string]string) ([]byte, error) {
	return json.Marshal([]any{
		home,
		s.Desktop.form(),
		forms(s.Windows, Window.form),
		forms(s.Setup, Step.form),
		forms(task.Expect, Condition.form),
		forms(s.Kept(task), Condition.form),
		task.Turns(),
	})
}

// An object is a JSON object whose members keep their order.
type object []member

type member struct {
	name  string
	value any
}

func (o object) MarshalJSON() ([]byte, error) {
	if o == nil {
		return []byte("null"), nil
	}
	text := []byte("{")
	for i, m := range o {
		value, err := json.Marshal(m.value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, `"`+m.name+`":`...)
		text = append(text, value...)
	}
	return append(text, '}'), nil
}

// forms keeps a nil list apart from an empty one, as stored digests do.
func forms[T any](list []T, form func(T) object) []object {
	if list == nil {
		return nil
	}
	objects := make([]object, len(list))
	for i, item := range list {
		objects[i] = form(item)
	}
	return objects
}

func (d Desktop) form() object {
	form := object{
		{"Size", d.Size}, {"Scale", d.Scale}, {"Theme", d.Theme}, {"Background", d.Background},
		{"Font", d.Font}, {"Frames", d.Frames}, {"Monitors", forms(d.Monitors, Monitor.form)},
	}
	return form.withSet(member{"Wallpaper", d.Wallpaper}, member{"Icons", d.Icons}, member{"Language", d.Language})
}

// withSet adds those of members, which are strings, that are not empty.
func (o object) withSet(members ...member) object {
	for _, m := range members {
		if m.value != "" {
			o = append(o, m)
		}
	}
	return o
}

func (m Monitor) form() object { return append(m.Place.form(), member{"Primary", m.Primary}) }

func (p *Place) form() object {
	if p == nil {
		return nil
	}
	return object{{"X", p.X}, {"Y", p.Y}, {"W", p.W}, {"H", p.H}}
}

func (w Window) form() object {
	return object{{"ID", w.ID}, {"Run", w.Run}, {"App", w.App}, {"At", w.At.form()}, {"Maximised", w.Maximised}}
}

func (s Step) form() object {
	return object{
		{"Click", s.Click.form()}, {"RightClick", s.RightClick.form()}, {"DoubleClick", s.DoubleClick.form()},
		{"Key", s.Key}, {"Type", s.Type}, {"Focus", s.Focus},
	}
}

func (s TaskStep) form() object {
	targets := forms(s.Targets, func(target Selector) object { return target.form() })
	return object{
		{"Command", s.Command}, {"Targets", targets}, {"Absent", s.Absent},
		{"Then", forms(s.Then, Step.form)}, {"Expect", forms(s.Expect, Condition.form)},
	}
}

func (c Condition) form() object {
	return object{
		{"Widget", c.Widget.form()}, {"Gone", c.Gone.form()}, {"Opens", c.Opens}, {"Closes", c.Closes},
		{"File", c.File}, {"Text", c.Text}, {"Contains", c.Contains}, {"State", c.State},
	}.withSet(member{"Missing", c.Missing}, member{"Unchanged", c.Unchanged}, member{"Lacks", c.Lacks}, member{"Matches", c.Matches})
}

func (s *Selector) form() object {
	if s == nil {
		return nil
	}
	var in object
	if s.In != nil {
		in = object{{"Role", s.In.Role}, {"Name", s.In.Name}}
	}
	form := object{
		{"Window", s.Window}, {"Role", s.Role}, {"Name", s.Name}, {"Description", s.Description},
		{"Starts", s.Starts}, {"In", in}, {"Nth", s.Nth},
	}
	if s.Cell != "" {
		form = append(form, member{"Cell", s.Cell})
	}
	return form
}
