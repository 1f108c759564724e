package formula

import (
	"math"
)

// Func works a formula out in some environment. It allocates nothing.
type Func[E any] func(E) float64

// Compiler compiles formulas that have passed [Names.Check].
type Compiler[E any] struct {
	Names *Names
	// Leaf compiles a term that itself reads something: a name other than a
	// parameter, a figure, or a built-in. It may compile the term's arguments.
	Leaf func(*Term) Func[E]
}

// Value works out a formula that reads only parameters.
func (ns *Names) Value(t *Term) float64 {
	return Compiler[struct{}]{Names: ns}.compile(t)(struct{}{})
}

// Compile works out at once the parts that read only parameters.
func (c Compiler[E]) Compile(t *Term) Func[E] {
	if c.Leaf != nil && c.Names.isFixed(t) {
		return constant[E](c.Names.Value(t))
	}
	return c.compile(t)
}

// isFixed looks at the last argument first, so that a long chain costs little.
func (ns *Names) isFixed(t *Term) bool {
	for i := len(t.Args) - 1; i >= 0; i-- {
		if !ns.isFixed(t.Args[i]) {
			return false
		}
	}
	return ns.readBy(t) == Fixed
}

// All compiles a term's arguments.
func (c Compiler[E]) All(terms []*Term) []Func[E] {
	all := make([]Func[E], len(terms))
	for i, t := range terms {
		all[i] = c.Compile(t)
	}
	return all
}

func constant[E any](value float64) Func[E] { return func(E) float64 { return value } }

func (c Compiler[E]) compile(t *Term) Func[E] {
	switch {
	case t.Op == Literal:
		return constant[E](t.Value)
	case c.Names.readBy(t) != Fixed:
		return c.Leaf(t)
	case t.Op == Named:
		n, _ := c.Names.Find(t.ID, Parameter)
		return constant[E](n.Value)
	}
	args := c.All(t.Args)
	if f := control(t.Op, args); f != nil {
		return f
	}
	if f := unary[t.Op]; f != nil && len(args) == 1 {
		x := args[0]
		return func(e E) float64 { return f(x(e)) }
	}
	all := args[0]
	for _, next := range args[1:] {
		all = combine(t.Op, all, next)
	}
	return all
}

// control compiles what picks among its arguments. It is nil for anything else.
func control[E any](op Op, args []Func[E]) Func[E] {
	switch op {
	case "if":
		return branch(args[0], args[1], args[2])
	case "and":
		return branch(args[0], branch(args[1], constant[E](1), constant[E](0)), constant[E](0))
	case "or":
		return branch(args[0], constant[E](1), branch(args[1], constant[E](1), constant[E](0)))
	case "not":
		return branch(args[0], constant[E](0), constant[E](1))
	case "choose":
		return func(e E) float64 {
			wanted, chosen := math.Trunc(args[0](e)), math.NaN()
			for i, option := range args[1:] { // All are worked out, so that their draws stay in step.
				if value := option(e); float64(i+1) == wanted {
					chosen = value
				}
			}
			return chosen
		}
	}
	return nil
}

func branch[E any](test, then, otherwise Func[E]) Func[E] {
	return func(e E) float64 {
		switch holds := test(e); {
		case holds == 0:
			return otherwise(e)
		case math.IsNaN(holds):
			return holds
		}
		return then(e)
	}
}

func combine[E any](op Op, a, b Func[E]) Func[E] {
	switch op {
	case "+":
		return func(e E) float64 { return a(e) + b(e) }
	case "-":
		return func(e E) float64 { return a(e) - b(e) }
	case "*":
		return func(e E) float64 { return a(e) * b(e) }
	}
	f := binary[op]
	return func(e E) float64 { return f(a(e), b(e)) }
}
