package formula

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"sluice/internal/spelling"
)

// Sort is a set of the sorts of thing that an id can stand for.
type Sort uint8

// The sorts.
const (
	Parameter Sort = 1 << iota
	Variable
	Attribute
	Type
	Node
	Resource

	Value = Parameter | Variable | Attribute
)

var sortWords = []string{"parameter", "variable", "attribute", "type", "node", "resource"}

// SortCalled is the sort that a word such as "parameter" names, or 0.
func SortCalled(word string) Sort {
	if i := slices.Index(sortWords, word); i >= 0 {
		return 1 << i
	}
	return 0
}

func (s Sort) String() string {
	var words []string
	for ; s != 0; s &= s - 1 {
		words = append(words, sortWords[bits.TrailingZeros8(uint8(s))])
	}
	return strings.Join(words, " or ")
}

// Name is one id of a model.
type Name struct {
	ID, Label string
	Sort      Sort
	Index     int     // in the model's list of that sort
	Value     float64 // of a parameter
}

// Reads is what a formula reads by using the name.
func (n Name) Reads() Reads {
	switch n.Sort {
	case Parameter:
		return Fixed
	case Attribute:
		return Entity
	}
	return State
}

// Names is all the ids of a model. The zero value is empty.
type Names struct {
	All  []Name
	byID map[string][]int
}

// Add makes a name known.
func (ns *Names) Add(n Name) {
	if ns.byID == nil {
		ns.byID = map[string][]int{}
	}
	ns.byID[n.ID], ns.All = append(ns.byID[n.ID], len(ns.All)), append(ns.All, n)
}

// Find looks an id up among some sorts.
func (ns *Names) Find(id string, among Sort) (Name, bool) {
	for _, i := range ns.byID[id] {
		if ns.All[i].Sort&among != 0 {
			return ns.All[i], true
		}
	}
	return Name{}, false
}

// readBy is what a term reads by itself. An unknown id may turn out to be anything.
func (ns *Names) readBy(t *Term) Reads {
	switch t.Op {
	case Figure:
		return Figures
	case Named:
		n, _ := ns.Find(t.ID, t.Of)
		return n.Reads()
	}
	return BuiltinOf(t.Op).Reads
}

// Reads is all that a formula reads.
func (ns *Names) Reads(t *Term) (all Reads) {
	for part := range t.All() {
		all |= ns.readBy(part)
	}
	return all
}

// Check says why a formula, parsed from a text, cannot stand in a place, or
// returns nil. It leaves the paths of figures to its caller. The error is an [*Error].
func (ns *Names) Check(text string, t *Term, place Reads) error {
	for part := range t.All() {
		if _, known := ns.Find(part.ID, part.Of); part.Op == Named && !known {
			return &Error{text, part.Word, ns.unknown(part, place)}
		}
		if barred := ns.readBy(part) &^ place; barred != 0 {
			return &Error{text, part.Word, fmt.Sprintf("%.60q %s", part.Word.In(text), whyBarred(barred, place))}
		}
	}
	return nil
}

func (ns *Names) unknown(t *Term, place Reads) string {
	if b := BuiltinOf(Op(strings.ToLower(t.ID))); b.IsCall && t.Of&Value != 0 {
		return fmt.Sprintf("%s is a function; write %s", b.Name, b.Usage())
	}
	if other, known := ns.Find(t.ID, ^Sort(0)); known && t.Of&Value != 0 {
		return fmt.Sprintf("%.60q is a %v, not a number; write count(%s) or free(%[3]s)", t.ID, other.Sort, Quote(t.ID))
	}
	var known []string
	for _, n := range ns.All {
		if n.Sort&t.Of != 0 {
			known = append(known, n.ID)
		}
	}
	if t.Of&Value == 0 {
		return fmt.Sprintf("there is no %v %.60q%s", t.Of, t.ID, spelling.Suggest(t.ID, known))
	}
	for _, b := range Builtins {
		if !b.IsCall && b.Reads&^place == 0 {
			known = append(known, string(b.Name))
		}
	}
	return fmt.Sprintf("nothing is called %.60q%s", t.ID, cmp.Or(spelling.Suggest(t.ID, known), "; write a number, or add it as a value"))
}

func whyBarred(barred, place Reads) string {
	switch {
	case barred&Figures != 0:
		return "reads like a figure, which only a score can use"
	case place == Fixed:
		return "cannot be read here: this number is worked out before the run, from parameters alone"
	case place == Figures:
		return "cannot be read here: a score reads figures, such as system.throughput, and parameters"
	case barred&Route != 0:
		return "can be read only in a node's time"
	case barred&Entity != 0:
		return "cannot be read here, where there is no entity"
	case barred&Clock != 0:
		return "cannot be waited on, since it changes all the time; use a variable that follows a schedule"
	}
	return "cannot be waited on, since it draws; put the draw in an attribute"
}
