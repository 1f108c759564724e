// Package diff says in plain words how one model differs from another.
//
// It goes by the fields' declarations, so a new field needs no code here.
package diff

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/words"
)

// longestValue is the most characters of one value that a line spells out.
const longestValue = 60

// subject begins a line about the item.
func (it item) subject() string {
	if it.alone {
		return it.name
	}
	return words.Capitalised(it.noun) + " " + it.name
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
	var c comparison
	old := version{before, notation.For(before)}.lists()
	for i, now := range (version{after, notation.For(after)}).lists() {
		c.lists(now.name, old[i].items, now.items)
	}
	if c.moved > 0 {
		c.addf("Moved %s on the diagram", phrase.Count(c.moved, "item", "items"))
	}
	return c.lines
}

type comparison struct {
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
	moved := false
	for was, is := range pairs(old.settings(), now.settings()) {
		switch name := cmp.Or(was.name, is.name); {
		case was.value == is.value:
		case name == "x", name == "y":
			moved = true
		case name == "label" && old.name != now.name:
			c.addf("Renamed %s to %s", old.title(), now.name)
		default:
			c.addf("%s: %s", now.subject(), change(was, is))
		}
	}
	if moved {
		c.moved++
	}
}

// pairs matches settings by name. One that is missing is the zero setting.
func pairs(before, after []setting) iter.Seq2[setting, setting] {
	return func(yield func(was, is setting) bool) {
		unmatched := map[string]setting{}
		for _, was := range before {
			unmatched[was.name] = was
		}
		for _, is := range after {
			if !yield(unmatched[is.name], is) {
				return
			}
			delete(unmatched, is.name)
		}
		for _, was := range before {
			if _, gone := unmatched[was.name]; gone && !yield(was, setting{}) {
				return
			}
		}
	}
}

// change words one setting's change, as in "capacity 3 → 4".
func change(was, is setting) string {
	switch label := cmp.Or(is.label, was.label); {
	case was.words == is.words || max(len(was.words), len(is.words)) > longestValue:
		return label + " changed"
	case was.value == "":
		return fmt.Sprintf("%s set to %s", label, is.words)
	case is.value == "":
		return fmt.Sprintf("%s cleared (was %s)", label, was.words)
	default:
		return fmt.Sprintf("%s %s → %s", label, was.words, is.words)
	}
}
