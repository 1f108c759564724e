package inspector

import "sluice/engine/model"

// An offer is a value on the page that a scenario could change.
type offer struct {
	key, name, caption string
	paths              []string
	now                answer
	options            []string // nil if the value is typed
	counts             bool

	// put sets the value in a model, and returns what it was read as.
	put func(*model.Model, answer) (string, error)
}

// An answer is a value as the user gives it: typed, or one of the options.
type answer struct {
	text   string
	option int
}

func offerOf[T any](r ref[T], paths []string, n codec[T], few *menu[T]) offer {
	o := offer{key: r.key, name: r.name, caption: r.caption(), paths: paths, now: answer{text: n.shown(r.first())}, counts: n.Counts}
	read := func(a answer) (T, error) { return n.read(a.text) }
	if few != nil {
		for _, v := range few.values {
			o.options = append(o.options, n.write(v))
		}
		o.now.option = few.now
		read = func(a answer) (T, error) { return few.values[a.option], nil }
	}
	o.put = func(m *model.Model, a answer) (string, error) {
		v, err := read(a)
		if err != nil {
			return "", err
		}
		r.put(m, v)
		return n.shown(v), nil
	}
	return o
}

func (o offer) option(i int) answer { return answer{o.options[i], i} }
