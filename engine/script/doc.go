// Package script runs processes written as straight-line Go, on the kernel that
// runs drawn models. It is for models that cannot be drawn.
//
// [Run] calls a set-up function for each replication with a fresh [World], in
// which it makes resources, tallies and random streams and activates the first
// processes. Each [Process] is a coroutine: only one runs at a time, so the
// processes of one World use the same data without locks. Replications run in
// parallel, so they must not change data that they have in common.
//
// A call that breaks the rules, or any other panic in a process, ends the run
// with a [*Failure]. When a run ends, processes that have not finished are
// unwound, and their deferred calls run.
package script
