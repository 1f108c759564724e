package advice

import (
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/phrase"
)

// halfDowntime tries each cause of stopping by itself.
func halfDowntime(s *survey) (ideas []idea) {
	for n := range s.visited() {
		causes := n.Breakdowns.Causes()
		for i := range causes {
			field, down := "breakdowns.repair", result.Down
			if len(causes) > 1 {
				field, down = "breakdowns."+strconv.Itoa(i)+".repair", result.Measure(figure.DownFor(i))
			}
			blame := s.blame[n.ID] + s.blameOn(causes[i].Needs)
			ideas = append(ideas, newIdea(n.ID, result.HalfDowntime, field, "*=0.5", blame*s.pilot.Nodes[n.ID].Mean(down)))
		}
	}
	return ideas
}

func halfChangeover(s *survey) (ideas []idea) {
	for n := range s.visited() {
		if share := s.pilot.Nodes[n.ID].Mean(result.Changeover); share > 0 {
			field := "changeover.time"
			if n.Changeover.Table != nil {
				field = "changeover.table"
			}
			ideas = append(ideas, newIdea(n.ID, result.HalfChangeover, field, "*=0.5", s.blameWithNeeds(n)*share))
		}
	}
	return ideas
}

func halfCleanup(s *survey) (ideas []idea) {
	for n := range s.visited() {
		if share := s.pilot.Nodes[n.ID].Mean(result.Cleanup); share > 0 {
			ideas = append(ideas, newIdea(n.ID, result.HalfCleanup, "cleanup", "*=0.5", s.blame[n.ID]*share))
		}
	}
	return ideas
}

func fasterBelt(s *survey) (ideas []idea) {
	for n := range s.visited() {
		if n.Conveyor != nil {
			promise := s.blame[n.ID] + s.pilot.Nodes[n.ID].Mean(result.Population)/10
			ideas = append(ideas, newIdea(n.ID, result.FasterBelt, "conveyor.speed", "*=1.25", promise))
		}
	}
	return ideas
}

// longerBelt is the larger buffer, for a belt on which entities bunch up.
func longerBelt(s *survey) (ideas []idea) {
	for n := range s.visited() {
		if f := s.pilot.Nodes[n.ID]; n.Conveyor != nil && !n.Conveyor.Stops() && s.mayFill(n) && f.Mean(result.Wait) > 0 {
			fullness := f.Mean(result.Population)/n.Places().Most() - phrase.BeltLoad(n.Conveyor, f)
			ideas = append(ideas, newIdea(n.ID, result.LongerBelt, "conveyor.length", "*=2", fullness+s.turnedAway(n.ID)))
		}
	}
	return ideas
}

func fasterTravel(s *survey) (ideas []idea) {
	for _, r := range s.model.Resources {
		if busy := s.pilot.Resources[r.ID].Mean(result.Utilization); r.Speed != nil && busy > 0 {
			ideas = append(ideas, newIdea(r.ID, result.FasterTravel, "speed", "*=1.1", s.blame[r.ID]+busy))
		}
	}
	return ideas
}

// isBuffer reports whether a node is a Queue whose room is a setting of its own.
func isBuffer(n *model.Node) bool {
	return n.Kind == model.Queue && n.Conveyor == nil && !n.Places().Unlimited
}
