package model

import (
	"slices"
	"strings"
)

// Problem is a reason why a model cannot run or, as a warning, may mislead.
type Problem struct {
	Warning bool
	Place   string // in words, such as `Queue "Waiting room" (room)`; empty for the whole model
	Message string // what is wrong and how to mend it

	Nodes    []string // the ids of the nodes concerned, the chief one first
	Link     *int     // the position in Model.Links of the link concerned
	Resource string
	Value    string // the id of a parameter, variable or attribute
	Score    string
	Scenario string
	Mend     Mend
	Grows    bool // it says that the line in the first node grows without end, which a run can overrule

	// Unstaffed says that the first node leads to the second, whose places can never all be staffed.
	Unstaffed bool
}

// Mend names the one obvious remedy for a problem, where there is one.
type Mend uint8

// The remedies. Each applies to the problem's Link, or else to its first node or its resource.
const (
	NoMend           Mend = iota
	InsertEntry           // on the link
	InsertQueue           // an unlimited one, on the link
	RemoveLink            // the link
	AddExit               // an ordinary link from the node to an Exit
	AddRenegeLink         // from the node to an Exit
	EvenWeights           // give a weight to each of the node's ordinary links that has none
	RouteByTable          // set the node's routing
	RouteToLeastBusy      // set the node's routing
	ClearTheLine          // turn on clears
	CountAsLost           // turn on lost
	LinkRoutes            // add the links that the routes need
	WaitInLine            // turn on wait_outside in the last of the problem's nodes
)

// String gives the place and the message.
func (p Problem) String() string {
	if p.Place == "" {
		return p.Message
	}
	return p.Place + ": " + p.Message
}

// Problems is a list of problems. As an error it stands for an invalid model.
type Problems []Problem

// Errors returns the problems that prevent a run.
func (ps Problems) Errors() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning })
}

// Warnings returns the problems that do not prevent a run.
func (ps Problems) Warnings() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return !p.Warning })
}

// Err returns the problems that prevent a run as an error, or nil.
func (ps Problems) Err() error {
	if errs := ps.Errors(); len(errs) > 0 {
		return errs
	}
	return nil
}

// Error gives one problem on each line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}
