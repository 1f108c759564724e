package flow

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"sluice/engine/internal/random"
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// A formula is compiled once, to closures over positions in a replication's
// values. reads.go has what its names stand for, and draws.go its random numbers.

// formulaPlan is what compiling the formulas has found that they need.
type formulaPlan struct {
	names      *formula.Names // made for the first formula
	streams    []random.Key   // one for each formula that draws
	readsPiece bool
	readNodes  []int
	scratch    int // numbers, for the draws from lists
}

// live is a formula that the run works out.
type live struct {
	work    formula.Func[*values]
	origin  origin
	text    string
	redraws bool // it holds a normal draw, so a negative time is drawn again
	reads   []namedRead

	isPersonal bool    // it reads the entity
	inputs     []input // all else that it reads, the clock aside
}

// namedRead is something that a formula reads, for the message when it fails.
type namedRead struct {
	name string
	work formula.Func[*values]
}

// origin says where in a model a formula stands, and names its stream.
type origin struct {
	owner, field string
	key          random.Key
	reads        formula.Reads // only for a node's time, which may be "step"
}

func originOf(owner, id, field string) origin {
	return origin{owner: owner, field: field, key: random.KeyOf(id + "." + field)}
}

// inNode is the origin of a node's field.
func inNode(n *model.Node, field string) origin { return originOf(describe(n), n.ID, field) }

// drawnFor is the origin of a node's time, whose stream is named by its purpose.
func drawnFor(n *model.Node, field string, purpose uint64) origin {
	return origin{owner: describe(n), field: field, key: random.KeyOf(n.ID).For(purpose)}
}

func (c compiler) inLink(i int, field string) origin {
	l := &c.Model.Links[i]
	owner := fmt.Sprintf("the link from %s to %s", describe(c.graph.Node(l.From)), describe(c.graph.Node(l.To)))
	return originOf(owner, strings.Join([]string{l.From, string(l.Role), l.To}, "."), field)
}

// inItem is the origin of a field of a resource, type, attribute or measure.
func inItem(title, id, field string) origin {
	return originOf(fmt.Sprintf("%s %q", title, id), title+"."+id, field)
}

// within is the origin of one part of the field.
func (o origin) within(part string) origin {
	o.field, o.key = o.field+"."+part, o.key.For(uint64(random.KeyOf(part)))
	return o
}

func (c compiler) names() *formula.Names {
	if c.formulas.names == nil {
		c.formulas.names = fields.NamesIn(c.Model)
	}
	return c.formulas.names
}

// live compiles a formula of a valid model. It is nil for an empty one.
func (c compiler) live(text model.Formula, at origin) *live {
	if text == "" {
		return nil
	}
	term, _ := formula.Parse(string(text))
	return c.liveTerm(string(text), term, at)
}

func (c compiler) liveTerm(text string, term *formula.Term, at origin) *live {
	f := &live{origin: at, text: text, redraws: term.Has("normal")}
	f.isPersonal, f.inputs = c.names().Reads(term)&formula.Entity != 0, c.inputsOf(term)
	for _, in := range f.inputs {
		if in.Sort == formula.Node {
			c.formulas.readNodes = append(c.formulas.readNodes, in.Index)
		}
	}
	leaves := leafCompiler{compiler: c, of: f, stream: len(c.formulas.streams)}
	if term.Draws() {
		c.formulas.streams = append(c.formulas.streams, at.key)
	}
	f.work = leaves.terms().Compile(term)
	return f
}

// leafCompiler compiles the terms of one formula that read or draw.
type leafCompiler struct {
	compiler
	of     *live
	stream int
}

func (c leafCompiler) terms() formula.Compiler[*values] {
	return formula.Compiler[*values]{Names: c.names(), Leaf: c.leaf}
}

func (c leafCompiler) leaf(t *formula.Term) formula.Func[*values] {
	switch {
	case t.Op == "total" || t.Op == "largest" || t.Op == "smallest":
		return overCompany(t.Op, c.terms().Compile(t.Args[0]))
	case formula.BuiltinOf(t.Op).Reads&formula.Draws != 0:
		return c.draw(t)
	}
	read := namedRead{strings.Trim(t.Word.In(c.of.text), "[]"), c.read(t)}
	if t.Args != nil {
		read.name += "(" + t.Args[0].ID + strings.Repeat(", ...", min(1, len(t.Args)-1)) + ")"
	}
	if !slices.ContainsFunc(c.of.reads, func(old namedRead) bool { return old.name == read.name }) {
		c.of.reads = append(c.of.reads, read)
	}
	return read.work
}

// value works a formula out on an entity, which is nil where there is none.
func (s *Sim) value(f *live, e *entity) float64 {
	v := f.work(s.values.on(e))
	if !formula.IsFinite(v) {
		s.refuse(f, e, "gives no finite number")
	}
	return v
}

func (s *Sim) holds(f *live, e *entity) bool { return s.value(f, e) != 0 }

// amount is a number that cannot be negative, to billionths.
func (s *Sim) amount(f *live, e *entity) float64 {
	v := formula.Tidy(s.value(f, e))
	if v < 0 {
		s.refuse(f, e, fmt.Sprintf("gives %.10g, which is negative", v))
	}
	return v
}

func (s *Sim) count(f *live, e *entity) int {
	v := s.amount(f, e)
	if v != math.Trunc(v) || v > model.MaxCount {
		s.refuse(f, e, fmt.Sprintf("gives %.10g, which is not a whole number up to %d", v, model.MaxCount))
	}
	return int(v)
}

// refuse stops the run, and says what the formula read.
func (s *Sim) refuse(f *live, e *entity, fault string) {
	var read []string
	for _, r := range f.reads {
		read = append(read, fmt.Sprintf("%s = %.10g", r.name, r.work(s.values.on(e))))
	}
	if e != nil {
		fault += fmt.Sprintf(", for entity %d", e.number)
	}
	if read != nil {
		fault += "; it read " + strings.Join(read, ", ")
	}
	stopOn(s.errorf("in %s, %s %.200q %s", f.origin.owner, f.origin.field, f.text, fault))
}
