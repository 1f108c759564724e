package inspector

import (
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/internal/relative"
	"sluice/ui/internal/form"
)

// An offer is a value on the page that a scenario could change.
type offer struct {
	key, name, caption string
	paths              []string
	several            bool // it is of several nodes, some of which may lack it
	now                answer
	options            []string // nil if the value is typed
	counts, mixed      bool
	shifts             bool
	box                form.Text // how its own entry behaves

	readChange func(string) (relative.Change, error) // nil unless it takes +=1 and the like

	// put sets the value in a model, and returns what it was read as.
	put func(*model.Model, answer) (string, error)
}

// An answer is a value as the user gives it: typed, or one of the options.
type answer struct {
	text   string
	option int
}

func offerOf[T any](r ref[T], paths []string, n codec[T], few *menu[T]) offer {
	o := offer{key: r.key, name: r.name, caption: r.caption(), paths: paths, counts: n.Counts, box: n.Text, readChange: n.readChange}
	if ids := r.page.doc.Selection().Nodes; len(ids) > 1 {
		o.paths, o.several = forEach(ids, paths), true
	}
	var same bool
	if o.now.text, same = common(r, n.shown); !same {
		o.now.text, o.mixed = "their own", true
	}
	o.shifts = n.merge != nil
	revisionIn := func(a answer) (revision[T], error) {
		if few != nil {
			return always(few.values[a.option]), nil
		}
		return n.revisionIn(a.text)
	}
	if few != nil {
		for _, v := range few.values {
			o.options = append(o.options, n.write(v))
		}
		o.now.option = few.now
	}
	o.put = func(m *model.Model, a answer) (read string, err error) {
		revise, err := revisionIn(a)
		r.visit(m, func(v *T) {
			if err == nil {
				*v, err = revise(*v)
				read = n.shown(*v)
			}
		})
		return read, err
	}
	return o
}

// forEach turns paths in one node into the same paths in each of several.
func forEach(ids, paths []string) (all []string) {
	for _, id := range ids {
		for _, path := range paths {
			_, inside, _ := strings.Cut(path, ".")
			all = append(all, id+"."+inside)
		}
	}
	return all
}

func (o offer) option(i int) answer { return answer{o.options[i], i} }

// isChange reports whether an answer starts from the present value.
func (o offer) isChange(a answer) bool { return o.readChange != nil && notation.IsChange(a.text) }

// another is the answer most likely to be tried in place of the present one.
func (o offer) another() answer {
	switch n, err := strconv.Atoi(o.now.text); {
	case o.options != nil:
		return o.option((o.now.option + 1) % len(o.options))
	case o.counts && err == nil:
		return answer{text: strconv.Itoa(n + 1)}
	case o.counts && o.readChange != nil && (o.mixed || o.shifts):
		return answer{text: "+=1"}
	case o.mixed && o.readChange != nil:
		return answer{text: "*=0.9"}
	case o.mixed:
		return answer{}
	}
	return o.now
}
