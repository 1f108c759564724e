package describe

import (
	"testing"

	"sluice/engine/result"
)

func TestASuggestionOpensWithItsDrawbackAndCountsOneInTheSingular(t *testing.T) {
	m, _ := desk()
	change := result.Change{ID: "desk", Action: result.OneMore, Finding: result.Helps, Also: map[string]result.Effect{
		"system.present_at_end": {Gain: result.Gain{Mean: -1}},
	}}
	change.Gain.Mean = 2
	expect(t, []string{NewStudy(m).sentenceOn(&result.Advice{Figure: "system.time_in_system"}, change)},
		"One more at Desk, with a drawback: the time in system falls by 2 min; but 1 more is still inside at the end.")
}
