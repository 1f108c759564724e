package released

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"sluice/engine/result"
)

// near allows for the last digits, which differ where a processor fuses
// multiplication with addition. Only the floor lets 1e-17 pass for 0.
func near(a, b, floor float64) bool {
	return math.Abs(a-b) <= 1e-9*max(math.Abs(a), math.Abs(b))+floor
}

// tree gives a value as generic JSON.
func tree[T any](value T) (generic any) {
	must(0, json.Unmarshal(must(json.Marshal(value)), &generic))
	return generic
}

// difference names the first place where some JSON departs from what was
// released, or is empty. An object may have gained fields.
func difference(path string, got, released any) string {
	switch released := released.(type) {
	case map[string]any:
		if object, ok := got.(map[string]any); ok {
			return fieldDifference(path, object, released)
		}
	case []any:
		if list, ok := got.([]any); ok && len(list) == len(released) {
			return itemDifference(path, list, released)
		}
	case float64:
		if number, ok := got.(float64); ok && near(number, released, 1e-12) {
			return ""
		}
	default:
		if got == released {
			return ""
		}
	}
	return fmt.Sprintf("%s is %.200s, and was %.200s", path, must(json.Marshal(got)), must(json.Marshal(released)))
}

func fieldDifference(path string, got, released map[string]any) string {
	for _, name := range slices.Sorted(maps.Keys(released)) {
		field, found := got[name]
		if !found {
			return path + "." + name + " is gone"
		}
		if d := difference(path+"."+name, field, released[name]); d != "" {
			return d
		}
	}
	return ""
}

func itemDifference(path string, got, released []any) string {
	for i := range released {
		if d := difference(fmt.Sprint(path, ".", i), got[i], released[i]); d != "" {
			return d
		}
	}
	return ""
}

// passage is one entity's dealings with one node.
type passage struct {
	replication int
	entity      int64
	node        string
}

func byPassage(log []result.Visit) map[passage][]result.Visit {
	passages := map[passage][]result.Visit{}
	for _, v := range slices.SortedFunc(slices.Values(log), earlier) {
		p := passage{v.Replication, v.Entity, v.Node}
		passages[p] = append(passages[p], v)
	}
	return passages
}

func earlier(a, b result.Visit) int {
	return cmp.Or(a.Replication-b.Replication, cmp.Compare(a.Left, b.Left), cmp.Compare(a.Entered, b.Entered),
		cmp.Compare(a.Entity, b.Entity), strings.Compare(a.Node, b.Node), strings.Compare(a.Type, b.Type))
}

// logDifference names the earliest visit that one log has and the other has
// not, or is empty. The order of the rows does not matter.
func logDifference(got, released []result.Visit) string {
	now, then := byPassage(got), byPassage(released)
	odd := append(unmatched(now, then), unmatched(then, now)...)
	if len(odd) == 0 {
		return ""
	}
	v := slices.MinFunc(odd, earlier)
	p := passage{v.Replication, v.Entity, v.Node}
	return fmt.Sprintf("in replication %d, entity %d visits %s as (type, entered, started, ready, left)\n%s, and did as\n%s",
		v.Replication, v.Entity, v.Node, describe(now[p]), describe(then[p]))
}

func unmatched(these, those map[passage][]result.Visit) (odd []result.Visit) {
	for p, visits := range these {
		for i, v := range visits {
			if i >= len(those[p]) || !sameVisit(v, those[p][i]) {
				odd = append(odd, v)
			}
		}
	}
	return odd
}

// sameVisit allows a time to have been rounded to the clock's next tick.
func sameVisit(a, b result.Visit) bool {
	same := func(x, y result.Instant) bool {
		return (x == result.NotReached) == (y == result.NotReached) && near(float64(x), float64(y), 1)
	}
	return a.Type == b.Type && same(a.Entered, b.Entered) && same(a.Started, b.Started) && same(a.Ready, b.Ready) && same(a.Left, b.Left)
}

func describe(visits []result.Visit) string {
	var rows []string
	for _, v := range visits {
		rows = append(rows, fmt.Sprintf("(%s, %v, %v, %v, %v)", v.Type, v.Entered, v.Started, v.Ready, v.Left))
	}
	return cmp.Or(strings.Join(rows, " "), "nothing")
}

func TestDifferencesAreSeen(t *testing.T) {
	released := tree(json.RawMessage(`{"a": [1, 0], "b": null}`))
	for got, want := range map[string]string{
		`{"a": [1.0000000005, 1e-17], "b": null, "c": 1}`: "",
		`{"a": [1.000000002, 0], "b": null}`:              "r.a.0 is 1.000000002, and was 1",
		`{"a": [1, 1e-10], "b": null}`:                    "r.a.1 is 1e-10, and was 0",
		`{"a": [1, 0, 2], "b": null}`:                     "r.a is [1,0,2], and was [1,0]",
		`{"a": [1, 0], "b": 0}`:                           "r.b is 0, and was null",
		`{"a": [1, 0]}`:                                   "r.b is gone",
	} {
		if d := difference("r", tree(json.RawMessage(got)), released); d != want {
			t.Errorf("%s gave %q, want %q", got, d, want)
		}
	}
}

func TestLogsDifferOnlyInContent(t *testing.T) {
	a, b := result.Visit{Entity: 1, Node: "desk", Left: 2e9}, result.Visit{Entity: 2, Node: "desk", Left: 3e9}
	rounded, late, unready := b, b, b
	rounded.Left, late.Left, unready.Ready = b.Left+1, b.Left+10, result.NotReached
	released := []result.Visit{a, b}
	if d := logDifference([]result.Visit{rounded, a}, released); d != "" {
		t.Error(d)
	}
	for _, got := range [][]result.Visit{{a}, {a, b, b}, {a, late}, {a, unready}} {
		if d := logDifference(got, released); !strings.Contains(d, "entity 2 visits desk") {
			t.Errorf("%v gave %q", got, d)
		}
	}
}
