package edit

import (
	"strconv"
	"strings"

	"sluice/internal/lists"
)

// names is a set of names in use.
type names map[string]bool

func (d *Draft) names() names {
	used := names{}
	for i := range d.Nodes {
		used[d.Nodes[i].Name()] = true
	}
	for i := range d.Resources {
		used[d.Resources[i].Name()] = true
	}
	return used
}

// take returns the name if it is free, or else the next free one in its series:
// "Desk 2" after "Desk", and "Lane 4" after "Lane 3".
func (used names) take(name, separator string) string {
	stem, number := name, 1
	if at := strings.LastIndex(name, separator); at > 0 {
		if n, err := strconv.ParseUint(name[at+len(separator):], 10, 16); err == nil {
			stem, number = name[:at], int(n)
		}
	}
	for used[name] {
		number++
		name = stem + separator + strconv.Itoa(number)
	}
	used[name] = true
	return name
}

func namesOf[T interface{ Name() string }](items []T) names {
	return lists.Set(lists.Map(items, T.Name))
}

func (d *Draft) valueNames() names {
	used := names{}
	for _, id := range valueIDs(d.Model) {
		used[d.NameOf(id)] = true
	}
	return used
}
