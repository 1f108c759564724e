package study_test

import (
	"strings"
	"testing"

	"sluice/engine/result"
	"sluice/engine/study"
)

func TestFactorsMayStartFromThePresentValue(t *testing.T) {
	for values, want := range map[string]string{
		"+=-1..2":         `["-=1","+=0","+=1","+=2"]`,
		"-=0..1,+=0":      `["+=0","-=1"]`,
		"*=0.9,*=1.1":     `["*=0.9","*=1.1"]`,
		"*=0.8..1:0.1":    `["*=0.8","*=0.9","*=1"]`,
		`7,"+=1",2`:       `[7,"+=1","+=2"]`,
		"+=1,3,unlimited": `["+=1","+=3","unlimited"]`,
	} {
		wantText(t, jsonOf(ok(study.ParseFactor(tandem(1), "p1.capacity", values)).Values), want)
	}
}

func TestABudgetCountsWhatIsAdded(t *testing.T) {
	m := altered(tandem(2.9, 0.5), `p1.capacity={"steps":[{"at":0,"value":3}]} p2.capacity=4`)
	goal := result.Goal{Figure: "system.time_in_system", Budget: new(1.0)}
	found := ok(study.Search(t.Context(), m, varying(m, "p1.capacity=+=2,1,0", "p2.capacity=+=0..2"), goal, study.Options{}))
	if wantText(t, jsonOf(found.Best.Set), `{"p1.capacity":"+=1","p2.capacity":"+=0"}`); len(found.Tried) != 3 {
		t.Errorf("it tried %d combinations", len(found.Tried))
	}
	_, err := study.Search(t.Context(), m, varying(m, "p1.capacity=*=1,2"), goal, study.Options{})
	if err == nil || !strings.Contains(err.Error(), "cannot be factors") {
		t.Errorf("a budget on factors gave %v", err)
	}
}
