// Package flow runs a model's seven kinds of node on the kernel.
//
// A [Plan] is a model compiled to slices and integers. It is read-only, and
// shared by all workers. A [Sim] is one replication of it, built afresh, in
// which each entity is a kernel process. Running is repeated stepping, so a
// watched run cannot differ from an unwatched one. A finished Sim gives an
// [Outcome].
//
// There is one hand-over protocol, in handover.go, with its choices in
// choose.go. Each further feature (patience, shifts, breakdowns, resources,
// holding) has a file of its own and is reached only through a node or link
// marked special, so a model that does not use it pays one branch.
package flow
