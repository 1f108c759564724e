package model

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
}

var (
	valueParam   = Param{"value", "Value", true, FromZero, func(t *Time) *float64 { return &t.Value }, nil}
	meanParam    = Param{"mean", "Mean", true, AboveZero, func(t *Time) *float64 { return &t.Mean }, nil}
	centreParam  = Param{"mean", "Mean", true, FromZero, meanParam.Number, nil}
	sdParam      = Param{"sd", "Std. deviation", true, FromZero, func(t *Time) *float64 { return &t.SD }, nil}
	minParam     = Param{"min", "Min", true, FromZero, func(t *Time) *float64 { return &t.Min }, nil}
	modeParam    = Param{"mode", "Most likely", true, FromZero, func(t *Time) *float64 { return &t.Mode }, nil}
	maxParam     = Param{"max", "Max", true, FromZero, func(t *Time) *float64 { return &t.Max }, nil}
	stagesParam  = Param{"k", "Stages", false, WholeFromOne, func(t *Time) *float64 { return &t.K }, nil}
	shapeParam   = Param{"shape", "Shape", false, AboveZero, func(t *Time) *float64 { return &t.Shape }, nil}
	scaleParam   = Param{"scale", "Scale", true, AboveZero, func(t *Time) *float64 { return &t.Scale }, nil}
	valuesParam  = Param{"values", "Values", true, FromZero, nil, func(t *Time) *[]float64 { return &t.Values }}
	weightsParam = Param{"weights", "Weights", false, FromZero, nil, func(t *Time) *[]float64 { return &t.Weights }}
)
