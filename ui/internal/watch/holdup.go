package watch

import (
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// activityOf tells what the name of an entity's node does not. Each sentence begins with a space.
func activityOf(m *model.Model, s *result.Story, movers []result.Mover) string {
	n := m.Node(s.Node)
	if s.State == absent || n == nil {
		return ""
	}
	text := ""
	switch onBelt := n.Conveyor != nil; {
	case s.Activity == result.ChangingOver:
		text = " Its service begins once the changeover is done."
	case s.Activity == result.Fetching:
		text = " It has been given what it needs, which has yet to arrive."
	case s.Activity == result.Stranded:
		text = " The shift has ended, so its service is paused until the next."
	case s.Activity == result.Paused:
		text = " Its service is paused until the repair is done."
	case s.Activity == result.Awaiting:
		text = loyaltyOf(m, n, s)
	case s.Activity == result.Delayed && onBelt && n.Conveyor.Stops():
		text = " The whole belt has stopped, since the first on it cannot leave."
	case s.Activity == result.Delayed:
		text = " It has stopped on the belt, behind others that cannot leave."
	case s.Activity == result.Ready && onBelt:
		text = " It has stopped at the end of the belt."
	case s.Activity == result.Working && onBelt:
		text = " It is moving along the belt."
	}
	for _, mover := range movers {
		if mover.Entity == s.Number && mover.From != mover.To {
			text += tripOf(m, mover)
		}
	}
	return text
}

// loyaltyOf explains why an entity may wait though some units are free.
func loyaltyOf(m *model.Model, n *model.Node, s *result.Story) string {
	if len(s.Chain) == 0 {
		return ""
	}
	id := s.Chain[0].ID
	if !slices.ContainsFunc(n.Needs, func(need model.Need) bool { return need.Same && need.Names(id) }) {
		return ""
	}
	return " If it has had one of " + m.NameOf(id) + " before, it waits for the same one."
}

func tripOf(m *model.Model, mover result.Mover) string {
	who := fmt.Sprintf("%s %d", m.NameOf(mover.Resource), mover.Unit)
	if mover.Duty == result.DutyTravelling {
		return fmt.Sprintf(" On the way to it from %s: %s.", mover.From, who)
	}
	return fmt.Sprintf(" It is being carried from %s to %s by %s.", mover.From, mover.To, who)
}
