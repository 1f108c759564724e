package model

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Time is a duration that may be random: one for each entity type if ByType is
// not nil, or else a draw from Dist. [Families] says which parameters each
// distribution uses. With no Dist it is the constant Value.
//
// A Formula takes the place of all of these. [Model.Recalculated] gives it the
// Dist [Live] or, if it reads only parameters, makes it a constant.
type Time struct {
	Dist    Dist            `json:"dist" since:"2 piecewise"`
	Value   float64         `json:"value" unit:"outer" is:"inline"`
	Mean    float64         `json:"mean" unit:"outer"`
	SD      float64         `json:"sd" unit:"outer" short:"std. deviation" label:"Std. deviation"`
	Min     float64         `json:"min" unit:"outer"`
	Mode    float64         `json:"mode" unit:"outer" short:"most likely" label:"Most likely"`
	Max     float64         `json:"max" unit:"outer"`
	K       float64         `json:"k" unit:"number" range:"whole from 1" short:"stages" label:"Stages"`
	Shape   float64         `json:"shape" unit:"number" range:"above 0"`
	Scale   float64         `json:"scale" unit:"outer" range:"above 0"`
	Values  []float64       `json:"values" unit:"outer"`
	Weights []float64       `json:"weights" unit:"number"`
	ByType  map[string]Time `json:"by_type" unit:"outer" refers:"type"`
	Formula Formula         `json:"formula" since:"2" unit:"outer" reads:"outer" is:"inline"`

	Formulas Formulas `json:"-"`
}

// For is the time of one entity type, and whether that type has one.
func (t Time) For(typeID string) (Time, bool) {
	if t.ByType == nil {
		return t, true
	}
	own, ok := t.ByType[typeID]
	return own, ok
}

func (t *Time) uses(field string) bool {
	if t.ByType != nil {
		return field == "by_type"
	}
	if t.Formula != "" {
		return field == "formula"
	}
	return t.Dist.has(field) || field == "dist" && t.Dist != Constant
}

// Average is the mean of the draws. It is 0 only if every draw is. For a time
// by type it is the plain average over the types. It is NaN, for unknown, if
// it takes a formula that only a run can work out.
func (t Time) Average() float64 {
	if t.ByType != nil {
		sum := 0.0
		for _, id := range sortedKeys(t.ByType) {
			sum += t.ByType[id].Average()
		}
		return sum / float64(max(1, len(t.ByType)))
	}
	if t.Formula != "" {
		return math.NaN()
	}
	switch t.Dist {
	case Constant:
		return t.Value
	case Uniform:
		return (t.Min + t.Max) / 2
	case Triangular:
		return (t.Min + t.Mode + t.Max) / 3
	case PERT:
		return (t.Min + 4*t.Mode + t.Max) / 6
	case Weibull:
		return t.Scale * math.Gamma(1+1/t.Shape)
	case Normal:
		if t.SD > 0 { // Negative draws are drawn again, which raises the mean.
			z := t.Mean / t.SD
			return t.Mean + t.SD*distuv.UnitNormal.Prob(z)/distuv.UnitNormal.CDF(z)
		}
	case Piecewise:
		if len(t.Weights) > 0 && len(t.Values) == len(t.Weights)+1 {
			return (stat.Mean(t.Values[1:], t.Weights) + stat.Mean(t.Values[:len(t.Weights)], t.Weights)) / 2
		}
	case Discrete, Empirical, Sequence:
		if t.Dist == Discrete && len(t.Weights) == len(t.Values) {
			return stat.Mean(t.Values, t.Weights)
		}
		return stat.Mean(t.Values, nil)
	}
	return t.Mean
}

// MarshalJSON writes a number, a formula, or an object with only the parameters in use.
func (t Time) MarshalJSON() ([]byte, error) {
	if t.ByType != nil {
		return json.Marshal(map[string]map[string]Time{"by_type": t.ByType})
	}
	if t.Formula != "" {
		return json.Marshal(string(t.Formula))
	}
	if t.Dist == Constant {
		return withFormulas(t.Value, &t)
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, `{"dist":%q`, t.Dist)
	values := json.NewEncoder(&out)
	for _, p := range t.Dist.Family().Params {
		fmt.Fprintf(&out, `,%q:`, p.Name)
		var err error
		if p.List != nil {
			err = values.Encode(append([]float64{}, *p.List(&t)...))
		} else {
			err = values.Encode(*p.Number(&t))
		}
		if err != nil {
			return nil, err
		}
	}
	return withFormulas(json.RawMessage(append(out.Bytes(), '}')), &t)
}
