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
	for _, optional := range []member{{"Wallpaper", d.Wallpaper}, {"Icons", d.Icons}, {"Language", d.Language}} {
		if optional.value != "" {
			form = append(form, optional)
		}
	}
	return form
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
	}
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
