package phrase

import (
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
)

var clinic = &model.Model{
	Resources: []model.Resource{{ID: "nurses", Label: "Nurses"}},
	Nodes: []model.Node{
		{ID: "triage", Label: "Triage", Needs: []model.Need{{Resource: "nurses"}}},
		{ID: "seats", Label: "X-ray seats"},
		{ID: "xray", Label: "X-ray"},
	},
}

func clinicResult(causes ...result.Cause) *result.Result {
	r := &result.Result{
		Replications: 30,
		System:       result.Figures{result.Exited: about(100, 0), result.Lost: about(0, 0)},
		Nodes: map[string]result.Figures{
			"triage": {result.Blocked: about(0.24, 0)},
			"xray":   {result.Utilization: about(0.95, 0), result.Down: about(0.02, 0)},
		},
		Resources: map[string]result.Figures{"nurses": {result.Utilization: about(0.9, 0)}},
		Causes:    causes,
	}
	if len(causes) > 0 {
		r.Bottleneck = causes[0].ID
	}
	return r
}

func TestHeadline(t *testing.T) {
	inTriage := map[string]float64{"triage": 0.48}
	short := clinicResult(result.Cause{ID: "nurses", In: inTriage})
	short.Nodes["triage"] = result.Figures{result.AwaitingResource: about(0.3, 0)}
	losing := clinicResult()
	losing.System[result.Lost], losing.Nodes["seats"] = about(20, 0), result.Figures{result.Overflowed: about(20, 0)}
	spread := clinicResult()
	spread.System[result.Population], spread.Causes = about(10, 0), []result.Cause{{Waiting: 1}, {Waiting: 1}}
	locked := clinicResult(result.Cause{ID: "xray"})
	locked.Deadlocks = []result.Deadlock{{Replication: 3, Nodes: []string{"triage", "xray"}}, {Replication: 3}}

	for want, r := range map[string]*result.Result{
		"The bottleneck is X-ray: 95% busy, and keeping Triage blocked for 24% of the time.": clinicResult(
			result.Cause{ID: "xray", In: inTriage}),
		"The bottleneck is X-ray: 95% busy, and keeping Triage blocked for 12% of the time (other causes bring that to 24%).": clinicResult(
			result.Cause{ID: "xray", In: inTriage}, result.Cause{ID: "other", In: inTriage}),
		"The bottleneck is X-ray: off shift while entities wait, and causing all the waiting.": clinicResult(
			result.Cause{ID: "xray", Share: 1, Why: map[result.Reason]float64{result.Busy: 1, result.OffShift: 2}}),
		"The bottleneck is X-ray: broken down for 2% of the time, and causing 80% of all waiting.": clinicResult(
			result.Cause{ID: "xray", Share: 0.8, Why: map[result.Reason]float64{result.Broken: 2}}),
		"The bottleneck is Nurses: 90% busy, and keeping Triage waiting for 30% of the time.":                    short,
		"No one place is the bottleneck, and 20% of the time in the system is spent waiting.":                    spread,
		"There is no bottleneck: little time is spent waiting.":                                                  clinicResult(),
		"There is no bottleneck: little time is spent waiting, but 20% are lost, turned away from X-ray seats.":  losing,
		"The model deadlocks in 1 of 30 replications: entities in Triage and X-ray wait on each other for ever.": locked,
	} {
		if got := Headline(clinic, r); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestChain(t *testing.T) {
	for want, chain := range map[string][]result.Hold{
		"": nil,
		"Waiting for Triage (blocked), held up by X-ray seats (full), held up by X-ray (busy).": {
			{ID: "triage", Reason: result.Stuck}, {ID: "seats", Reason: result.Full}, {ID: "xray", Reason: result.Busy}},
		"Waiting for Triage (short of a resource), held up by Nurses (off shift).": {
			{ID: "triage", Reason: result.Short}, {ID: "nurses", Reason: result.OffShift}},
		"Waiting in X-ray seats to be woken.": {{ID: "seats", Reason: result.Unwoken}},
	} {
		if got := Chain(clinic, result.Story{Node: "seats", Chain: chain}); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
