// Package traffic solves the traffic equations: how much flows through each
// part of a network, given what comes in and how each part divides its flow.
package traffic

import (
	"math"
	"slices"

	"sluice/engine/internal/digraph"
)

// Way takes a share of a stop's flow to another stop.
type Way struct {
	To    int
	Share float64
}

// Network is nodes, each with stops: one for every sort of flow that it keeps apart.
type Network struct {
	Links   digraph.Graph // among the nodes; every way follows one
	StopsOf func(node int) []int
	WaysOf  func(stop int) []Way

	// Served is the share of its present flow that a node passes on. Nil stands for all.
	Served func(node int, inLoop bool) float64
}

// Solve turns flow, by stop, from what comes from outside into all that comes.
// Flow round a loop converges like a geometric series, and is given at most so
// many sweeps. Solve returns the nodes of the loops for which that was too few.
func (n Network) Solve(flow []float64, sweeps int) (unsettled []int) {
	passed := make([]float64, len(flow))
	for _, nodes := range slices.Backward(n.Links.Components()) {
		inLoop, moved := len(nodes) > 1, true
		for left := sweeps; left > 0 && moved; left-- {
			moved = false
			for _, node := range nodes {
				moved = n.passOn(node, inLoop, flow, passed) || moved
			}
		}
		if moved && inLoop {
			unsettled = append(unsettled, nodes...)
		}
	}
	return unsettled
}

// passOn sends on what has newly come to a node, and reports whether that was more than rounding.
func (n Network) passOn(node int, inLoop bool, flow, passed []float64) (moved bool) {
	served := 1.0
	if n.Served != nil {
		served = n.Served(node, inLoop)
	}
	for _, stop := range n.StopsOf(node) {
		more := flow[stop]*served - passed[stop]
		passed[stop] += more
		moved = moved || math.Abs(more) > 1e-15*passed[stop]
		for _, w := range n.WaysOf(stop) {
			flow[w.To] += more * w.Share
		}
	}
	return moved
}
