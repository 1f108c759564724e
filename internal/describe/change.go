package describe

import (
	"encoding/json"
	"fmt"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/relative"
)

// changeName words a change so that no label is the subject of a verb.
func (s *Study) changeName(c result.Change) string {
	name, where, n := s.writer.Names.Of(c.ID), s.whereIs(c.ID), s.model.Node(c.ID)
	if len(c.Lanes) > 1 {
		where += " or a lane like it"
	}
	switch c.Action {
	case result.OneMore:
		return "One more " + where + s.onEveryShift(c.ID)
	case result.OneFewer:
		return "One fewer " + where + s.onEveryShift(c.ID)
	case result.OneMoreOfAll:
		needed := lists.Keep(s.model.Resources, func(r model.Resource) bool { return c.Set[r.ID+".units"] != nil })
		return "One more " + where + ", with more of " + s.writer.Names.List(lists.Map(needed, func(r model.Resource) string { return r.ID }))
	case result.Faster:
		if n != nil && n.Kind == model.Bag {
			return "10% shorter stays " + where
		}
		return "10% faster " + where
	case result.MoreRoom:
		return "Twice the room in " + name
	case result.HalfDowntime:
		return "Half the downtime " + s.forCause(c) + where
	case result.HalfChangeover:
		return "Changeovers in half the time " + where
	case result.HalfCleanup:
		return "Clean-ups in half the time " + where
	case result.HalfWrapUp:
		return "Half the wrap-up after " + name
	case result.Train:
		return "Training " + s.writer.Names.Of(trainedBy(c)) + " to help " + where
	case result.FasterBelt:
		return "Running " + name + " 25% faster"
	case result.LongerBelt:
		return "Making " + name + " twice as long"
	case result.FasterTravel:
		return "10% more speed for " + name
	case result.ReorderSooner:
		return "Reordering " + name + " with " + addedBy(c) + " more left"
	case result.LargerOrders:
		return "Ordering " + addedBy(c) + " more of " + name + " each time"
	case result.ShorterLead:
		return "10% faster deliveries of " + name
	case result.LargerBatch:
		size, _ := notation.NumberIn(c.Set[c.ID+".collect.size"])
		return "Batches of " + phrase.Number(size) + " " + where
	case result.SoonerBatch:
		after, _ := notation.NumberIn(c.Set[c.ID+".collect.after"])
		return "Letting a batch go after " + phrase.Duration(after, s.model.TimeUnit) + " " + where
	}
	return "A change " + where
}

// forCause names the one of several causes of stopping that a change is to, if it is.
func (s *Study) forCause(c result.Change) string {
	if n := s.model.Node(c.ID); n != nil {
		for i, cause := range n.Breakdowns.Causes() {
			if c.Set[fmt.Sprintf("%s.breakdowns.%d.repair", c.ID, i)] != nil {
				return "for " + notation.CauseName(cause, i) + " "
			}
		}
	}
	return ""
}

// trainedBy is the resource that a change puts last among those that can meet a need.
func trainedBy(c result.Change) string {
	for _, value := range c.Set {
		var options []string
		if json.Unmarshal(value, &options) == nil && len(options) > 0 {
			return options[len(options)-1]
		}
	}
	return ""
}

// addedBy is the one amount that a change adds to each of its settings.
func addedBy(c result.Change) (amount string) {
	for _, value := range c.Set {
		change, _ := relative.Parse(string(value))
		amount = phrase.Exact(change.By)
	}
	return amount
}

func (s *Study) whereIs(id string) string {
	if s.model.Resource(id) != nil {
		return "of " + s.writer.Names.Of(id)
	}
	return "at " + s.writer.Names.Of(id)
}

func (s *Study) onEveryShift(id string) string {
	if n, r := s.model.Node(id), s.model.Resource(id); n != nil && n.Places().Schedule != nil || r != nil && r.Units.Schedule != nil {
		return " on every shift"
	}
	return ""
}
