package formula

import (
	"errors"
	"math"
	"strings"
	"testing"
)

func shop() *Names {
	var ns Names
	for _, n := range []Name{
		{ID: "few", Sort: Parameter, Value: 2}, {ID: "gate", Sort: Variable}, {ID: "items", Sort: Attribute},
		{ID: "urgent", Sort: Type}, {ID: "x-ray", Sort: Node}, {ID: "line", Sort: Node}, {ID: "nurse", Sort: Resource},
	} {
		ns.Add(n)
	}
	return &ns
}

func check(text string, place Reads) (*Term, error) {
	term, err := Parse(text)
	if err == nil {
		err = shop().Check(text, term, place)
	}
	return term, err
}

func TestValues(t *testing.T) {
	none := math.NaN()
	for text, want := range map[string]float64{
		"2 + 3 * few": 8, "=1+1": 2, "-2 ^ 2": -4, "2 ^ 3 ^ 2": 512, "2 ^ -1": 0.5, "8 - 3 - 2": 3, "8 / 4 / 2": 1, "+3": 3,
		"not 1 = 2": 1, "1 or 0 and 0": 1, "5 AND 7": 1, "0 or 0": 0, "TRUE + false": 1, "3 > 2 > 1": 0, "2 == 2": 1, "2 != 2": 0,
		"2 ≤ 3 × 1": 1, "15% * 200": 30, "1e2 + .5": 100.5, "1\u00a0+ 1": 2, "[few]": 2,
		"round(2.5)": 3, "round(-2.5)": -3, "round(1234.567, 1)": 1234.6, "round(1250, -2)": 1300, "floor(-0.5)": -1, "ceil(0.1)": 1,
		"mod(-7, 3)": 2, "mod(7, -3)": -2, "min(3)": 3, "MAX(1, 5, 2)": 5, "abs(-3)": 3, "sqrt(9)": 3, "ln(exp(2))": 2,
		"choose(2.9, 10, 20, 30)": 20, "if(few > 1, 5, 1 / 0)": 5, "0 and 1 / 0": 0, "1 or 1 / 0": 1,
		"1 / 0": none, "min(1 / 0, 3)": none, "0 / 0 > 1": none, "if(sqrt(-1), 1, 2)": none, "choose(3, 1, 2)": none,
		"mod(1, 0)": none, "(1 / 0) ^ 0": none, "not 1 / 0": none, "1 and 1 / 0": none,
	} {
		term, err := check(text, Fixed)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := shop().Value(term); got != want && !(math.IsNaN(got) && math.IsNaN(want)) {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
	}
}

func TestFaultsShowThePlaceAndTheRemedy(t *testing.T) {
	for _, c := range []struct {
		text        string
		place       Reads
		word, words string
	}{
		{"2 + itmes", OnEntity, "itmes", `at character 5 of "2 + itmes", nothing is called "itmes"; did you mean "items"?`},
		{"é + nwo", OnEntity, "é", "at character 1"},
		{"1 + huor", OnEntity, "huor", `did you mean "hour"?`},
		{"exponental(3)", OnEntity, "exponental", `did you mean "exponential"?`},
		{"uniform(1)", OnEntity, "uniform", "write uniform(min, max)"},
		{"discrete(1, 2, 3)", OnEntity, "discrete", "value, weight"},
		{"count(lin)", OnEntity, "lin", `there is no node "lin"; did you mean "line"?`},
		{"count(x-ray)", OnEntity, "x", "brackets"},
		{"count(nurse)", OnEntity, "nurse", "there is no node"},
		{"line > 3", OnEntity, "line", "write count(line)"},
		{"exponential", OnEntity, "exponential", "write exponential(mean)"},
		{"2 +", OnEntity, "", "ends where it needs a number"},
		{"(2", OnEntity, "", `needs ")"`},
		{"2 items", OnEntity, "items", "an operator"},
		{"2,5", OnEntity, ",", "point"},
		{"gate && gate", OnEntity, "&", `write "and"`},
		{"AND(gate, gate)", OnEntity, "AND", `write "a and b"`},
		{`type = "urgent"`, OnEntity, `"`, "without quotes"},
		{"1e999", OnEntity, "1e999", "too large"},
		{"gate", Fixed, "gate", "parameters alone"},
		{"items", NoEntity, "items", "no entity"},
		{"now > 5", Steady, "now", "schedule"},
		{"chance(0.5)", Steady, "chance", "attribute"},
		{"step()", OnEntity, "step", "node's time"},
		{"system.wait", OnEntity, "system.wait", "score"},
		{"gate", Figures, "gate", "a score reads figures"},
		{strings.Repeat("(", 200) + "1", Fixed, "(", "nested more than 100"},
		{strings.Repeat("-", 200) + "1", Fixed, "-", "nested more than 100"},
		{strings.Repeat("1+", 6000) + "1", Fixed, "", "longer than the limit"},
	} {
		_, err := check(c.text, c.place)
		fault, ok := errors.AsType[*Error](err)
		if !ok || fault.In(c.text) != c.word || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%.40s: got %v, want %q at %q", c.text, err, c.words, c.word)
		}
	}
}

func TestAssignments(t *testing.T) {
	term, err := ParseAssignment("[items] = gate = 2")
	if err != nil || term.Args[0].ID != "items" || term.Args[1].Op != "=" {
		t.Errorf("got %+v, %v", term, err)
	}
	for _, text := range []string{"", "items", "3 = 4", "items + 1", "items ="} {
		if _, err := ParseAssignment(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestWorkingOutAllocatesNothing(t *testing.T) {
	term, _ := check("if(items > few and not gate, choose(items, 1, 2, 3), max(1, mod(items, 2)))", OnEntity)
	f := Compiler[*[2]float64]{Names: shop(), Leaf: func(leaf *Term) Func[*[2]float64] {
		slot := map[string]int{"items": 0, "gate": 1}[leaf.ID]
		return func(slots *[2]float64) float64 { return slots[slot] }
	}}.Compile(term)
	slots, got := &[2]float64{3, 0}, 0.0
	if allocations := testing.AllocsPerRun(10, func() { got = f(slots) }); allocations != 0 || got != 3 {
		t.Errorf("got %v with %v allocations", got, allocations)
	}
}

func TestRewritingKeepsTheUsersText(t *testing.T) {
	for text, want := range map[string]string{
		"items": "items / 60", "2 +  items": "(2 +  items) / 60", "a * b": "a * b / 60", "max(a, b)": "max(a, b) / 60",
		"(a) + (b)": "((a) + (b)) / 60", "a > b": "(a > b) / 60",
	} {
		if got := Scale(text, 1.0/60); got != want || Scale(got, 60) != text {
			t.Errorf("%s became %s, and then %s", text, got, Scale(got, 60))
		}
	}
	if got := Shift("a or b", -1) + "; " + Shift("a - b", 2); got != "(a or b) - 1; a - b + 2" {
		t.Error(got)
	}
	inUnits := func(text string, by float64) string {
		term, _ := Parse(text)
		return ScaleReads(text, term, func(part *Term) float64 { return map[bool]float64{true: by, false: 1}[part.Op == "now"] })
	}
	const slack = "due - NOW ^ 2"
	if got := inUnits(slack, 60); got != "due - (NOW * 60) ^ 2" || inUnits(got, 1.0/60) != slack {
		t.Errorf("got %s, and then %s", got, inUnits(got, 1.0/60))
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"2 + 0.5 * few", "if(type = urgent, 5, exponential(12))", "count([x-ray], line) >= 3 or not gate", "-(2 ^ -few) * 5%", "a = nodes.[x-ray].wait"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := ParseAssignment(text); err != nil {
			_ = err.Error()
		}
		term, err := check(text, Fixed)
		if fault, failed := errors.AsType[*Error](err); failed {
			_ = fault.In(text) + fault.Error()
			return
		}
		tripled, err := check(Scale(text, 3), Fixed)
		if err != nil {
			if len(text) < MaxNesting {
				t.Fatalf("%q cannot be scaled: %v", text, err)
			}
			return
		}
		if want, got := 3*shop().Value(term), shop().Value(tripled); math.Abs(got-want) > 1e-9*math.Abs(want)+1e-300 && IsFinite(got) {
			t.Errorf("%q times 3 is %v, not %v", text, got, want)
		}
	})
}
