package fields

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// The shop has the shapes of a model, and the pointer to a list with which a
// comparable struct can grow.
type (
	shop struct {
		Name   string          `json:"name" is:"looks"`
		Open   *float64        `json:"open_for" unit:"time"`
		Tills  []till          `json:"tills,omitempty"`
		Boss   *job            `json:"boss"`
		Prices map[string]draw `json:"prices" unit:"rate" refers:"type"`
	}
	till struct {
		Speed  draw      `json:"speed" unit:"speed" range:"above 0"`
		Jobs   *[]job    `json:"jobs"`
		Serves *[]string `json:"serves" refers:"type"`
	}
	job struct {
		Who   string `json:"who" is:"required" refers:"resource"`
		Cover string `json:"cover" refers:"resource"`
		Units int    `json:"units" range:"above 0"`
	}
	draw struct {
		Fixed  float64   `json:"fixed" unit:"outer" is:"inline"`
		Values []float64 `json:"values" unit:"outer"`
	}
)

func init() {
	Union(func(d *draw, field string) bool { return (field == "values") == (d.Values != nil) })
}

func corner() *shop {
	return &shop{
		Name: "Corner", Open: new(8.0), Boss: &job{"owner", "clerk", 1},
		Tills:  []till{{Speed: draw{Fixed: 2}, Jobs: &[]job{{"clerk", "", 1}, {"owner", "clerk", 2}}, Serves: &[]string{"a", "b"}}},
		Prices: map[string]draw{"b": {Fixed: 1}, "a": {Fixed: 9, Values: []float64{3}}},
	}
}

func TestWalkGivesEachNumberItsPathUnitAndRange(t *testing.T) {
	var got []string
	Walk(corner(), func(s *Spot) bool {
		if _, ok := s.Number(); ok || s.Value.Type() == reflect.TypeFor[[]float64]() {
			got = append(got, fmt.Sprint(s.Path(), "=", s.Value, " ", s.Unit(), " ", s.Range()))
		}
		return true
	})
	want := []string{
		"open_for=8 time 0", "tills.0.speed=2 speed 1", "tills.0.jobs.0.units=1 number 3", "tills.0.jobs.1.units=2 number 3",
		"boss.units=1 number 3", "prices.a.values=[3] rate 0", "prices.b=1 rate 0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestChangeReachesIntoMapsAndLeavesTheOriginalOfAClone(t *testing.T) {
	original := corner()
	changed := Clone(original)
	Change(changed, func(s *Spot) bool {
		switch v := s.Pointer().(type) {
		case *float64:
			*v *= 10
		case *[]float64:
			(*v)[0] *= 10
		case *string:
			*v += "!"
		}
		return true
	})
	if changed.Prices["b"].Fixed != 10 || changed.Prices["a"].Values[0] != 30 || (*changed.Tills[0].Jobs)[0].Who != "clerk!" {
		t.Errorf("got %+v", changed)
	}
	if !reflect.DeepEqual(original, corner()) {
		t.Errorf("the original became %+v", original)
	}
}

func TestBareLeavesOutOnlyLooks(t *testing.T) {
	original, want := corner(), corner()
	if want.Name = ""; !reflect.DeepEqual(Bare(original), want) || original.Name != "Corner" {
		t.Errorf("got %+v of %+v", Bare(original), original)
	}
}

func TestRenameDropsWhatCannotDoWithoutAnID(t *testing.T) {
	s, want := corner(), corner()
	Rename(s, func(id string) string { return map[string]string{"clerk": "cashier", "a": "x"}[id] }, Resource, Type)
	want.Boss, want.Tills[0].Jobs, want.Tills[0].Serves = nil, &[]job{{"cashier", "", 1}}, &[]string{"x"}
	want.Prices = map[string]draw{"x": want.Prices["a"]}
	if !reflect.DeepEqual(s, want) {
		t.Errorf("got %+v", s)
	}
	if named := References(s, Resource); len(named) != 1 || !named["cashier"] {
		t.Errorf("it names %v", named)
	}
}

func TestLocateIgnoresCaseExceptInKeys(t *testing.T) {
	last, rest := Locate(reflect.TypeFor[shop](), strings.Split("PRICES.Big.Values.2.more", "."))
	if last.Path() != "prices.Big.values.2" || last.Unit() != Rate || !slices.Equal(rest, []string{"more"}) {
		t.Errorf("got %s in %s, and %q", last.Path(), last.Unit(), rest)
	}
}

func TestANumberMustSayItsUnit(t *testing.T) {
	type forgetful struct {
		Setup *draw `json:"setup"`
	}
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "Setup has a wrong or missing tag (unit)") {
			t.Errorf("got %q", message)
		}
	}()
	Of[forgetful]()
}
