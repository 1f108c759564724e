package flow

import (
	"fmt"
	"math"

	"sluice/engine/model"
	"sluice/internal/figure"
	"sluice/internal/formula"
)

// A score is a formula on a replication's other figures. The scores have the last slots.

// compileScores comes once all the other slots are known.
func (c compiler) compileScores() (problems model.Problems) {
	for _, score := range c.Model.Scores {
		term, _ := formula.Parse(string(score.Value))
		read := func(t *formula.Term) formula.Func[[]float64] {
			slot, err := c.SlotOf(t.ID)
			if err != nil {
				fault := formula.Error{Text: string(score.Value), Span: t.Word, Message: err.Error()}
				problems = append(problems, model.Problem{Place: fmt.Sprintf("Score %q", score.ID), Score: score.ID, Message: "value: " + fault.Error()})
			}
			return func(values []float64) float64 { return values[slot] }
		}
		c.scores = append(c.scores, formula.Compiler[[]float64]{Names: c.names(), Leaf: read}.Compile(term))
		c.Slots = append(c.Slots, figure.Path{Section: figure.Scores, ID: score.ID})
	}
	return problems
}

// withScores completes a replication's values. A score has none if it reads a figure that has none.
func (p *Plan) withScores(values []float64) []float64 {
	for _, score := range p.scores {
		value := score(values)
		if !formula.IsFinite(value) {
			value = math.NaN()
		}
		values = append(values, value)
	}
	return values
}
