package charts_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sluice/assets"
	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

func scenario(label, path, value string) model.Scenario {
	return model.Scenario{ID: strings.ReplaceAll(path, ".", "_"), Label: label, Set: map[string]json.RawMessage{path: json.RawMessage(value)}}
}

// vary parses factors written as on the command line.
func vary(t testing.TB, m *model.Model, factors ...string) []result.Factor {
	t.Helper()
	var parsed []result.Factor
	for _, factor := range factors {
		path, values, _ := strings.Cut(factor, "=")
		parsed = append(parsed, must(study.ParseFactor(m, path, values))(t))
	}
	return parsed
}

func sweep(t testing.TB, m *model.Model, factors ...string) charts.Section {
	t.Helper()
	return charts.Sweep(m, must(study.Sweep(t.Context(), m, vary(t, m, factors...), study.Options{}))(t))
}

func urgentCare(t testing.TB) charts.Section {
	t.Helper()
	m := assets.Example{ID: "urgent-care"}.Model()
	m.Scenarios = []model.Scenario{
		scenario("A second cubicle", "cubicle.capacity", "2"), scenario("A second triage bay", "triage.capacity", "2"),
		scenario("</script><b>x", "registration.capacity", "1"), scenario("A deleted node", "gone.capacity", "2"),
	}
	return charts.Comparison(m, must(study.Compare(t.Context(), m, study.Options{}))(t))
}

// studies has one of each sort, with invalid and deadlocked combinations, and no result.
func studies(t testing.TB) outcome {
	t.Helper()
	m := line(1, random(1), random(2.5))
	m.Run.Replications, m.Run.Warmup = 10, 100
	m.Node("line0").Target = new(1.0)
	m.Node("desk0").Cost, m.Node("desk0").Capacity = new(0.5), &model.Capacity{Count: 3}
	goal := result.Goal{Figure: "system.cost", Require: []result.Requirement{{Figure: "nodes.line0.within_target", AtLeast: true, Bound: 0.9}}}
	return outcome{model: m, studies: []charts.Section{
		urgentCare(t),
		sweep(t, m, "desk0.capacity=0..6"),
		sweep(t, ring(), "line1.capacity=1,4,unlimited"),
		sweep(t, ring(), "desk1.capacity=0..4", "line1.capacity=1,2,4,8,unlimited"),
		sweep(t, m, "come.every.mean=1,2", "desk0.time.mean=1..3", "desk0.capacity=3..5"),
		charts.Search(m, must(study.Search(t.Context(), m, vary(t, m, "desk0.capacity=1..8"), goal, study.Options{}))(t)),
		charts.Warmup(m, must(study.SuggestWarmup(t.Context(), m, study.Options{}))(t)),
		charts.Theory(m, study.Theory(m), run(t, m).result),
	}}
}

func TestTheUrgentCareQuestionIsAnsweredInWords(t *testing.T) {
	s := urgentCare(t)
	findings := append([]string{s.Lead}, s.Notes...)
	for i, want := range []string{
		`^With “A second cubicle”, 3[\d.]+ ± [\d.]+ more get through each day`,
		`^With “A second triage bay”, .*The wait moves: down .* in Triage queue, up `,
		`^With “</script><b>x”, there is no difference\.$`,
		`^“A deleted node” cannot run\. .*gone.*[^?][.?]$`,
	} {
		if !regexp.MustCompile(want).MatchString(findings[i]) {
			t.Errorf("%q does not match %s", findings[i], want)
		}
	}
}

func TestPathsInWords(t *testing.T) {
	m := awkward(t)
	got := slices.Concat(
		charts.FigureNames(m, "system.cost", "nodes.rest.wait_p95", "types.urgent.time_in_system", "nodes.rest.utilization"),
		charts.SettingNames(m, "rest.capacity", "walk.to.rest.weight", "run.length"))
	want := []string{"Cost", "95th percentile wait in 回復室", "Time in system (急患)", "Busy (回復室)", "回復室 capacity", "walk to 回復室 weight", "run length"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
