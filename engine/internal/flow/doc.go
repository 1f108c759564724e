// Package flow runs a model's seven kinds of node on the kernel.
//
// A [Plan] is a model compiled to slices and integers. It is read-only, and all
// workers use the same one. A [Sim] is one replication of it, built afresh, in
// which each entity is a kernel process from spawn to retire. Running is
// repeated stepping, so a watched run cannot differ from an unwatched one. A
// finished Sim gives an [outcome.Outcome].
//
// # The core
//
// Read run.go for the loop, then handover.go for the one protocol by which
// entities move, with its lines in line.go and its choices in choose.go. These
// know places, links and timed stays, and no feature. plain.go, inflow.go and
// plainsets.go have the same steps for nodes that need to ask nothing, and tests hold
// that the two ways agree.
//
// # Features
//
// Patience, shifts, breakdowns, stock, routes, splitting and the rest each have a
// file, with their own compiling, state, events, waits and figures. feature.go
// lists them in the order in which they act, and has what they are made of:
//
//   - nodeHooks and runHooks, which the core calls. Hooks on a move mark their
//     node or link special, so a model without them pays one branch.
//   - newEvent for timers that happen to an entity, newUpkeep and alarms for those
//     that do not, and newChore for work that follows an event's moves.
//   - perEntity, for a feature's own record of each entity.
//
// A line that is ordered by a formula has a ranker, and one whose entities choose
// their links one by one has a sifter. A follower only keeps account of one.
// formulas.go compiles formulas, and
// watching.go tells a condition when something that it reads has changed.
//
// A feature that keeps entities from their timed stay embeds a detention. The
// line and each detention is a wait, and that interface is all that causes.go,
// story.go, deadlock.go and drain.go know of why entities stand still.
// holding.go is the shortest example. A place that is taken for anything else, such
// as a clean-up, is a placeUse.
//
// Places and units are mere counts, unless a feature must tell them apart. Then
// places.go and units.go number them, and vacancies.go picks the next.
//
// # Traps
//
// Call a node's advance before changing the use of its places, and reconsider after
// changing what makes it open. An entity's record is used again, so a feature
// clears what it keeps there, on leaving or in retire, and copies it in imitate. A
// node's inside counts entities, which may share places: see taken. The inflow's next
// arrival is not in the kernel's list, so ask nextEvent and eventsDue. A move must not allocate.
package flow
