package flow

import (
	"math"

	"sluice/engine/internal/random"
	"sluice/internal/formula"
)

// The draws in a formula. All take their random numbers from that formula's
// stream, and work out all their arguments, so that scenarios stay in step.

func (c leafCompiler) draw(t *formula.Term) formula.Func[*values] {
	args, stream := c.terms().All(t.Args), c.stream
	switch t.Op {
	case "step":
		return func(v *values) float64 { return v.sim.routes.stepTime(v.sim, v.entity) }
	case "sequence":
		position := c.scratch(1)
		return func(v *values) float64 {
			at := int(v.scratch[position])
			v.scratch[position] = float64((at + 1) % len(args))
			return nth(at, args, v)
		}
	case "empirical":
		return func(v *values) float64 { return nth(v.streams[stream].IntN(len(args)), args, v) }
	case "discrete":
		return discrete(args, stream, c.scratch(len(args)))
	}
	draw := random.Draws[string(t.Op)]
	switch a := args[0]; len(args) {
	case 1:
		return func(v *values) float64 { return draw(&v.streams[stream], a(v), 0, 0) }
	case 2:
		return func(v *values) float64 { return draw(&v.streams[stream], a(v), args[1](v), 0) }
	default:
		return func(v *values) float64 { return draw(&v.streams[stream], a(v), args[1](v), args[2](v)) }
	}
}

// scratch sets some numbers aside in each replication, and gives where they begin.
func (c compiler) scratch(count int) int {
	c.formulas.scratch += count
	return c.formulas.scratch - count
}

func nth(at int, args []formula.Func[*values], v *values) (chosen float64) {
	for i, arg := range args {
		if value := arg(v); i == at {
			chosen = value
		}
	}
	return chosen
}

// discrete takes values and weights in turn.
func discrete(args []formula.Func[*values], stream, scratch int) formula.Func[*values] {
	return func(v *values) float64 {
		all := v.scratch[scratch:][:len(args)]
		options, weights := all[:len(args)/2], all[len(args)/2:]
		for i := range options {
			options[i], weights[i] = args[2*i](v), args[2*i+1](v)
		}
		if at, found := v.streams[stream].Pick(weights); found {
			return options[at]
		}
		return math.NaN()
	}
}
