// Package diff says in plain words how one model differs from another.
//
// It compares the models as they are written in JSON, so a new field needs no
// code here.
package diff

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

// item is the model's own settings, its run, or one member of one of its lists.
type item struct {
	id     string // what it is known by from one version to the next
	noun   string // empty if every model has one
	name   string
	fields fields
}

// subject begins a line about the item. A node or resource needs only its name.
func (it item) subject() string {
	switch it.noun {
	case "link", "scenario", "type":
		return strings.ToUpper(it.noun[:1]) + it.noun[1:] + " " + it.name
	}
	return it.name
}

// title says what the item is, unless its name does, as a new node's "Queue 2".
func (it item) title() string {
	if first, _, _ := strings.Cut(it.name, " "); first == it.noun {
		return it.name
	}
	return it.noun + " " + it.name
}

// Models lists the changes from before to after.
func Models(before, after *model.Model) []string {
	c := comparison{units: [2]model.TimeUnit{before.TimeUnit, after.TimeUnit}}
	c.lists("", settings(before), settings(after))
	c.lists("types", types(before), types(after))
	c.lists("resources", resources(before), resources(after))
	c.lists("nodes", nodes(before), nodes(after))
	c.lists("links", links(before), links(after))
	c.lists("notes", notes(before), notes(after))
	c.lists("scenarios", scenarios(before), scenarios(after))
	if c.moved > 0 {
		c.addf("Moved %s on the diagram", phrase.Count(c.moved, "item", "items"))
	}
	return c.lines
}

type comparison struct {
	units [2]model.TimeUnit
	lines []string
	moved int
}

func (c *comparison) addf(format string, args ...any) {
	c.lines = append(c.lines, fmt.Sprintf(format, args...))
}

func (c *comparison) lists(plural string, before, after []item) {
	unmatched := map[string][]int{} // unfinished work may use an id twice
	for i, old := range before {
		unmatched[old.id] = append(unmatched[old.id], i)
	}
	var order []int
	for _, now := range after {
		same := unmatched[now.id]
		if len(same) == 0 {
			c.addf("Added %s", now.title())
			continue
		}
		order, unmatched[now.id] = append(order, same[0]), same[1:]
		c.items(before[same[0]], now)
	}
	for i, old := range before {
		if slices.Contains(unmatched[old.id], i) {
			c.addf("Removed %s", old.title())
		}
	}
	if !slices.IsSorted(order) {
		c.addf("Changed the order of the %s", plural)
	}
}

func (c *comparison) items(old, now item) {
	both := maps.Clone(old.fields)
	maps.Copy(both, now.fields)
	moved := false
	for _, field := range slices.Sorted(maps.Keys(both)) {
		was, is := old.fields[field], now.fields[field]
		switch {
		case slices.Equal(was, is):
		case field == "x", field == "y":
			moved = true
		case field == "label" && old.name != now.name:
			c.addf("Renamed %s to %s", old.title(), now.name)
		default:
			c.addf("%s: %s", now.subject(), change(now.noun, field, was, is, c.units))
		}
	}
	if moved {
		c.moved++
	}
}
