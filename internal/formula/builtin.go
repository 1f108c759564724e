package formula

import (
	"math"
	"strings"
)

// Reads is a set of the things, beyond numbers and parameters, that a formula
// reads, or that its place lets it read.
type Reads uint8

// What can be read.
const (
	State   Reads = 1 << iota // variables, types, nodes and resources
	Entity                    // its attributes, type and the like
	Clock                     // what changes with no event
	Draws                     // random numbers and sequences
	Route                     // the time of the route's step in hand
	Figures                   // of a finished replication
)

// What the usual places let a formula read.
const (
	Fixed    Reads = 0
	NoEntity       = State | Clock | Draws
	OnEntity       = NoEntity | Entity
	InStay         = OnEntity | Route
	Steady         = State | Entity // it can be waited on
)

// Builtin describes a built-in name.
type Builtin struct {
	Name        Op
	Params      string // as written between the parentheses
	Help        string
	Reads       Reads
	IsCall      bool
	Least, Most int  // arguments
	Takes       Sort // if its arguments are ids and not formulas
}

// Usage shows how it is written: "uniform(min, max)".
func (b Builtin) Usage() string {
	if !b.IsCall {
		return string(b.Name)
	}
	return string(b.Name) + "(" + b.Params + ")"
}

// Builtins lists the built-in names, in the order for a menu. It is read-only.
var Builtins = []Builtin{
	word("type", Entity, "The entity's present type, to compare with a type's name"),
	word("priority", Entity, "The entity's priority; a lower number is more urgent"),
	word("age", Entity|Clock, "The time since the entity was created"),
	word("number", Entity, "The entity's number, from 1 in order of creation"),
	word("piece", Entity, "Which piece of its latest split the entity is, from 1"),
	word("size", Entity, "How many go together: the entity, its riders and its set"),
	word("now", Clock, "The time since the run began"),
	word("hour", Clock, "The hour of day, from 0 to under 24"),
	word("weekday", Clock, "The day of the week; Monday is 1"),

	call("count", "node, ...", State, "The entities inside those nodes").of(Node),
	call("capacity", "node or resource", State, "Its present places or units").of(Node | Resource),
	call("free", "node or resource", State, "Its places or units that are not taken; of stock, what is held").of(Node | Resource),
	call("down", "node", State, "Its places that are broken down").of(Node),
	call("uses", "resource", Entity, "The units of it that this entity has").of(Resource),
	call("step", "", Route|Entity|Draws, "The time of the route's step in hand"),
	call("total", "formula", Entity, "Its sum over those who go together"),
	call("largest", "formula", Entity, "Its largest value among those who go together"),
	call("smallest", "formula", Entity, "Its smallest value among those who go together"),

	call("if", "condition, then, otherwise", Fixed, "One value if the condition holds, and the other if not"),
	call("min", "a, ...", Fixed, "The least of the values"),
	call("max", "a, ...", Fixed, "The greatest of the values"),
	call("abs", "x", Fixed, "The value without its sign"),
	call("round", "x, digits", Fixed, "The nearest whole number, or with digits, that many decimals").from(1),
	call("floor", "x", Fixed, "Rounded down"),
	call("ceil", "x", Fixed, "Rounded up"),
	call("mod", "x, divisor", Fixed, "The remainder, with the divisor's sign"),
	call("sqrt", "x", Fixed, "The square root"),
	call("exp", "x", Fixed, "e to the power of x"),
	call("ln", "x", Fixed, "The natural logarithm"),
	call("choose", "n, first, ...", Fixed, "The nth of the values, from 1"),

	call("exponential", "mean", Draws, "Completely random, like unplanned arrivals"),
	call("uniform", "min, max", Draws, "Anything between two limits, all equally likely"),
	call("triangular", "min, mode, max", Draws, "From a least, a most likely and a greatest value"),
	call("pert", "min, mode, max", Draws, "Like triangular, with the extremes less likely"),
	call("normal", "mean, sd", Draws, "A bell curve, which may be negative"),
	call("lognormal", "mean, sd", Draws, "Mostly short, with a long tail"),
	call("gamma", "mean, sd", Draws, "Skewed, with a lighter tail than lognormal"),
	call("erlang", "mean, k", Draws, "k exponential stages in a row"),
	call("weibull", "shape, scale", Draws, "Times to failure"),
	call("discrete", "value, weight, ...", Draws, "One of the values, by weight"),
	call("empirical", "a, ...", Draws, "One of the values, all equally likely"),
	call("sequence", "a, ...", Draws, "The values in order, over and over"),
	call("chance", "p", Draws, "True with this probability"),
	call("integer", "min, max", Draws, "A whole number, the limits included"),
	call("poisson", "mean", Draws, "A count of completely random events"),
	call("binomial", "n, p", Draws, "The successes in n tries"),
	call("beta", "a, b", Draws, "A share from 0 to 1, with a mean of a / (a + b)"),
}

func word(name Op, reads Reads, help string) Builtin {
	return Builtin{Name: name, Reads: reads, Help: help}
}

// call counts the arguments in params, where "..." stands for any more.
func call(name Op, params string, reads Reads, help string) Builtin {
	b := Builtin{Name: name, Params: params, Reads: reads, Help: help, IsCall: true}
	named, endless := strings.CutSuffix(params, ", ...")
	if named != "" {
		b.Least = strings.Count(named, ",") + 1
	}
	if b.Most = b.Least; endless {
		b.Most = math.MaxInt
	}
	return b
}

func (b Builtin) of(sort Sort) Builtin {
	b.Takes = sort
	return b
}

func (b Builtin) from(least int) Builtin {
	b.Least = least
	return b
}

var builtinsByName = func() map[Op]Builtin {
	all := map[Op]Builtin{}
	for _, b := range Builtins {
		all[b.Name] = b
	}
	return all
}()

// BuiltinOf describes a built-in name. For anything else its Name is empty.
func BuiltinOf(op Op) Builtin { return builtinsByName[op] }

// IsReserved reports whether a value cannot have this id. "step" is free: it is
// the obvious name for a counter, and the function has its parentheses.
func IsReserved(id string) bool {
	switch lower := strings.ToLower(id); lower {
	case "and", "or", "not", "true", "false":
		return true
	default:
		return lower != "step" && BuiltinOf(Op(lower)).Name != ""
	}
}
