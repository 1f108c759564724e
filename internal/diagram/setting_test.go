package diagram

import (
	"math"
	"testing"

	"sluice/engine/model"
)

func TestALostExitAndAnUnlimitedStepAreCaptioned(t *testing.T) {
	light := &model.Schedule{Steps: []model.Step{{Value: math.Inf(1)}, {At: 5}}}
	for want, n := range map[string]*model.Node{
		"":                  {Kind: model.Exit},
		"counts as lost":    {Kind: model.Exit, Lost: true},
		"no limit at times": {Kind: model.Process, Capacity: &model.Capacity{Schedule: light}},
	} {
		if got := Setting(model.New(), n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
