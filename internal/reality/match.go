package reality

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"sluice/engine/model"
	"sluice/internal/eventlog"
	"sluice/internal/trait"
)

// Match says which nodes stand for an activity. There may be none.
type Match struct {
	Activity string   `json:"activity"`
	Nodes    []string `json:"nodes"`
}

// ErrNoMatch is the error for a model that has none of a log's activities.
var ErrNoMatch = errors.New("no activity of the log is named like a node of the model")

// CanMatch reports whether a node's visits can stand for an activity.
func CanMatch(n *model.Node) bool { return !trait.Of(n.Kind).Admits }

// Matches gives each activity the nodes that were chosen by hand, or else those
// that are named like it. A lone activity goes with a lone Process.
func Matches(m *model.Model, log *eventlog.Log, byHand map[string][]string) []Match {
	var processes []string
	for _, n := range m.Nodes {
		if n.Kind == model.Process {
			processes = append(processes, n.ID)
		}
	}
	names, matches := directoryOf(m), make([]Match, len(log.Activities))
	for i, activity := range log.Activities {
		nodes, chosen := byHand[activity]
		if !chosen {
			if nodes = names.find(activity); nodes == nil && len(matches) == 1 && len(processes) == 1 {
				nodes = processes
			}
		}
		matches[i] = Match{activity, append([]string{}, nodes...)}
	}
	return matches
}

// NodesNamed lists the node with an id, or else those with a name like it.
func NodesNamed(m *model.Model, name string) []string {
	if n := m.Node(name); n != nil && CanMatch(n) {
		return []string{name}
	}
	return directoryOf(m).find(name)
}

// directory has the nodes that can be matched, by the keys of their labels and their ids.
type directory map[string][]*model.Node

func directoryOf(m *model.Model) directory {
	d := directory{}
	for i := range m.Nodes {
		if n := &m.Nodes[i]; CanMatch(n) {
			for _, key := range slices.Compact([]string{nameKey(n.Name()), nameKey(n.ID)}) {
				d[key] = append(d[key], n)
			}
		}
	}
	return d
}

func (d directory) find(name string) []string { return likeliest(d[nameKey(name)], name) }

// nameKey leaves out letter case, spaces and punctuation, unless that is all there is.
func nameKey(name string) string {
	key := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(name))
	if key == "" {
		return name
	}
	return key
}

// likeliest keeps a Process from the Queue of the same name, and "Check 1.1" from "Check 11".
func likeliest(nodes []*model.Node, activity string) (ids []string) {
	best := -1
	for _, n := range nodes {
		merit := 0
		for _, has := range []bool{n.Stay() != nil, n.Kind == model.Process, nameKey(n.Name()) == nameKey(activity), n.Name() == activity} {
			if merit *= 2; has {
				merit++
			}
		}
		if merit > best {
			best, ids = merit, nil
		}
		if merit == best {
			ids = append(ids, n.ID)
		}
	}
	return ids
}

// stations are what is compared: each is some activities and the nodes that stand for them.
type stations struct {
	matches    []Match
	names      []string
	ofActivity []int32 // a position in names, or None
	ofNode     map[string]int32
}

func newStations(m *model.Model, log *eventlog.Log, byHand map[string][]string) (*stations, error) {
	s := &stations{matches: Matches(m, log, byHand), ofNode: map[string]int32{}}
	for _, match := range s.matches {
		station := int32(eventlog.None)
		for _, id := range match.Nodes {
			if n := m.Node(id); n == nil || !CanMatch(n) {
				return nil, fmt.Errorf("the activity %q cannot be matched to %q, which is no node that entities visit", match.Activity, m.NameOf(id))
			}
			if shared, met := s.ofNode[id]; met {
				station = shared
			}
		}
		name := match.Activity
		if slices.Equal(match.Nodes, []string{name}) && !slices.Contains(log.Activities, m.NameOf(name)) && !slices.Contains(s.names, m.NameOf(name)) {
			name = m.NameOf(name) // a visit log has only ids
		}
		switch {
		case station != eventlog.None:
			s.names[station] += " and " + name
		case len(match.Nodes) > 0:
			station, s.names = int32(len(s.names)), append(s.names, name)
		}
		for _, id := range match.Nodes {
			s.ofNode[id] = station
		}
		s.ofActivity = append(s.ofActivity, station)
	}
	if s.names == nil {
		return nil, ErrNoMatch
	}
	return s, nil
}

// unmatched lists the activities that no node stands for.
func (s *stations) unmatched() (names []string) {
	for _, match := range s.matches {
		if len(match.Nodes) == 0 {
			names = append(names, match.Activity)
		}
	}
	return names
}

// unseen lists the Processes that stand for no activity.
func (s *stations) unseen(m *model.Model) (names []string) {
	for i := range m.Nodes {
		if _, seen := s.ofNode[m.Nodes[i].ID]; !seen && m.Nodes[i].Kind == model.Process && !slices.Contains(names, m.Nodes[i].Name()) {
			names = append(names, m.Nodes[i].Name())
		}
	}
	return names
}
