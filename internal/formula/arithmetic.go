package formula

import "math"

var unary = map[Op]func(float64) float64{
	Negated: func(x float64) float64 { return 0 - x }, // There is no -0.
	"abs":   math.Abs,
	"round": math.Round,
	"floor": math.Floor,
	"ceil":  math.Ceil,
	"sqrt":  math.Sqrt,
	"exp":   math.Exp,
	"ln":    math.Log,
}

var binary = map[Op]func(a, b float64) float64{
	"=":     func(a, b float64) float64 { return truth(a == b, a, b) },
	"<>":    func(a, b float64) float64 { return truth(a != b, a, b) },
	"<":     func(a, b float64) float64 { return truth(a < b, a, b) },
	"<=":    func(a, b float64) float64 { return truth(a <= b, a, b) },
	">":     func(a, b float64) float64 { return truth(a > b, a, b) },
	">=":    func(a, b float64) float64 { return truth(a >= b, a, b) },
	"/":     divide,
	"^":     power,
	"min":   func(a, b float64) float64 { return min(a, b) },
	"max":   func(a, b float64) float64 { return max(a, b) },
	"mod":   remainder,
	"round": roundTo,
}

func truth(holds bool, a, b float64) float64 {
	switch {
	case math.IsNaN(a) || math.IsNaN(b):
		return math.NaN()
	case holds:
		return 1
	}
	return 0
}

func divide(a, b float64) float64 {
	if b == 0 {
		return math.NaN()
	}
	return a / b
}

func power(a, b float64) float64 {
	if math.IsNaN(a) || math.IsNaN(b) { // Pow makes 1 of some.
		return math.NaN()
	}
	return math.Pow(a, b)
}

// remainder has the sign of the divisor.
func remainder(a, b float64) float64 {
	rest := math.Mod(a, b)
	if rest != 0 && (rest < 0) != (b < 0) {
		return rest + b
	}
	return rest
}

func roundTo(x, digits float64) float64 {
	scale := math.Pow(10, math.Trunc(digits))
	return math.Round(x*scale) / scale
}

// IsFinite reports whether a formula has given a value that can be used.
func IsFinite(v float64) bool { return v-v == 0 }

// Tidy rounds to billionths, so that 0.1 * 30 is a whole number.
func Tidy(v float64) float64 {
	if math.Abs(v) > 1e6 { // Billionths are past what a float64 holds.
		return v
	}
	return math.Round(v*1e9) / 1e9
}
