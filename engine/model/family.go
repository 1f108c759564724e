package model

import (
	"reflect"
	"slices"

	"sluice/internal/fields"
)

// Dist names a family of distributions.
type Dist string

// The distributions of a [Time].
const (
	Constant    Dist = ""
	Exponential Dist = "exponential"
	Uniform     Dist = "uniform"
	Triangular  Dist = "triangular"
	PERT        Dist = "pert"
	Normal      Dist = "normal"
	Lognormal   Dist = "lognormal"
	Gamma       Dist = "gamma"
	Erlang      Dist = "erlang"
	Weibull     Dist = "weibull"
	Discrete    Dist = "discrete"
	Empirical   Dist = "empirical"
	Sequence    Dist = "sequence"
	Piecewise   Dist = "piecewise"

	// Live is no family: it marks a Time whose Formula is worked out for each draw.
	Live Dist = "formula"
)

// Family describes a distribution and its parameters.
type Family struct {
	Dist        Dist
	Label, Help string
	Params      []Param
}

// Param describes one parameter of a distribution. Either Number or List finds
// it in a Time.
type Param struct {
	Name, Label string
	IsTime      bool // it is in the model's time unit
	Range       Range
	Number      func(*Time) *float64
	List        func(*Time) *[]float64
}

// Family describes the distribution. An unknown one is described as Constant.
func (d Dist) Family() Family {
	for _, f := range Families {
		if f.Dist == d {
			return f
		}
	}
	return Families[0]
}

// Families lists every distribution. It is read-only.
var Families = []Family{
	{Constant, "Constant", "Always the same", []Param{valueParam}},
	{Exponential, "Exponential", "Completely random, like unplanned arrivals", []Param{meanParam}},
	{Triangular, "Triangular", "From a least, a most likely and a greatest value", []Param{minParam, modeParam, maxParam}},
	{PERT, "PERT", "Like triangular, with the extremes less likely", []Param{minParam, modeParam, maxParam}},
	{Uniform, "Uniform", "Anything between two limits, all equally likely", []Param{minParam, maxParam}},
	{Normal, "Normal", "A bell curve; a negative draw is drawn again", []Param{centreParam, sdParam}},
	{Lognormal, "Lognormal", "Mostly short, with a long tail, like most manual work", []Param{meanParam, sdParam}},
	{Gamma, "Gamma", "Skewed, with a lighter tail than lognormal", []Param{meanParam, sdParam}},
	{Erlang, "Erlang", "Several exponential stages in a row", []Param{meanParam, stagesParam}},
	{Weibull, "Weibull", "Times to failure", []Param{shapeParam, scaleParam}},
	{Discrete, "Discrete", "One of a few values, by weight", []Param{valuesParam, weightsParam}},
	{Empirical, "Empirical", "Observed values, drawn at random", []Param{valuesParam}},
	{Sequence, "Sequence", "These values in order, over and over", []Param{valuesParam}},
	{Piecewise, "Histogram", "Anything between neighbouring values, with a weight for each interval", []Param{valuesParam, weightsParam}},
}

var (
	valueParam   = param("value")
	meanParam    = param("mean").within(AboveZero)
	centreParam  = param("mean")
	sdParam      = param("sd")
	minParam     = param("min")
	modeParam    = param("mode")
	maxParam     = param("max")
	stagesParam  = param("k")
	shapeParam   = param("shape")
	scaleParam   = param("scale")
	valuesParam  = param("values")
	weightsParam = param("weights")
)

// param describes a parameter as [Time] declares it.
func param(name string) Param {
	f := fields.Named(fields.Of[Time](), name)
	p := Param{Name: name, Label: f.Label, IsTime: f.IsOuter(), Range: Range(f.Range())}
	if f.Type.Kind() == reflect.Slice {
		p.List = fields.At[Time, []float64](f)
	} else {
		p.Number = fields.At[Time, float64](f)
	}
	return p
}

func (p Param) within(r Range) Param {
	p.Range = r
	return p
}

// has reports whether the distribution has a parameter.
func (d Dist) has(name string) bool {
	return slices.ContainsFunc(d.Family().Params, func(p Param) bool { return p.Name == name })
}
