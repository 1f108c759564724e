// Package figure knows what figures there are, and how they are addressed.
//
// A [Path] says whose figure is meant, and which. A [Measure] says what the
// figure is called, what unit it has and which way is better.
//
// Package result is built on this one, so a measure's key is a plain string
// here. The functions that take a key also take a result.Measure.
package figure

import (
	"slices"
	"strings"
)

// Section is a part of a result, under its name in the result file.
type Section string

// The sections.
const (
	System    Section = "system"
	Types     Section = "types"
	Nodes     Section = "nodes"
	Resources Section = "resources"
	Measured  Section = "measures"
	Variables Section = "variables"
	Groups    Section = "groups"
	Scores    Section = "scores"
)

// form is one way in which a path goes on after its section. The parts that it
// has come in the order of these fields.
type form struct {
	section Section
	id      bool // .ID
	byType  bool // .types.TYPE
	measure bool // .MEASURE
}

var forms = []form{
	{section: System, measure: true},
	{section: Types, id: true, measure: true},
	{section: Nodes, id: true, measure: true},
	{section: Nodes, id: true, byType: true, measure: true},
	{section: Resources, id: true, measure: true},
	{section: Measured, id: true, measure: true},
	{section: Measured, id: true, byType: true, measure: true},
	{section: Variables, id: true, measure: true},
	{section: Groups, id: true, measure: true},
	{section: Scores, id: true},
}

// Path addresses a figure, such as system.wait or nodes.line.wait. Parts that
// it lacks are empty. Equal paths are the same figure.
type Path struct {
	Section Section
	ID      string // of the owner
	Type    string // of entity, if the owner's figure is for that type alone
	Measure string // the key of a [Measure]
}

// Of is the path of a figure of the owner with that id.
func Of[Key ~string](section Section, id string, measure Key) Path {
	return Path{Section: section, ID: id, Measure: string(measure)}
}

// OfSystem is the path of a figure of the whole system.
func OfSystem[Key ~string](measure Key) Path { return Of(System, "", measure) }

// OfNode is the path of a figure of a node.
func OfNode[Key ~string](id string, measure Key) Path { return Of(Nodes, id, measure) }

// String is the path as it is typed and stored.
func (p Path) String() string {
	parts := []string{string(p.Section), p.ID}
	if p.Type != "" {
		parts = append(parts, string(Types), p.Type)
	}
	return strings.Join(slices.DeleteFunc(append(parts, p.Measure), isEmpty), ".")
}

// Parse reads a path. As in a model, only the ids' letter case counts. It does
// not ask whether the owner or the measure exists. Of text that has no path's
// form it keeps the last word, as the measure that may have been meant.
func Parse(text string) (p Path, ok bool) { return parse(text, forms) }

func parse(text string, forms []form) (Path, bool) {
	parts := strings.Split(text, ".")
	for _, f := range forms {
		if p, ok := f.read(parts); ok {
			return p, true
		}
	}
	return Path{Measure: strings.ToLower(parts[len(parts)-1])}, false
}

func (f form) read(parts []string) (Path, bool) {
	fits := true
	next := func() (part string) {
		if len(parts) > 0 {
			part, parts = parts[0], parts[1:]
		}
		fits = fits && part != ""
		return part
	}
	p := Path{Section: Section(strings.ToLower(next()))}
	if f.id {
		p.ID = next()
	}
	if f.byType {
		if !strings.EqualFold(next(), string(Types)) {
			return Path{}, false
		}
		p.Type = next()
	}
	if f.measure {
		p.Measure = strings.ToLower(next())
	}
	return p, fits && p.Section == f.section && len(parts) == 0
}

func isEmpty(part string) bool { return part == "" }
