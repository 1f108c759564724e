// Package state holds what the panels show, besides the document itself.
//
// A [Runner] keeps the results in step with the model, and tells of them as a
// [Run]. An [Adviser] follows it with changes that would help. A [Player] winds one
// replication back and forth for Watch, and tells of it as a [Playback]; a [Logbook]
// keeps the timeline at that moment. A [Project] knows the model's file, and whether that holds
// all the work. [Settings] last from one start to the next. Each has a [Signal]
// that panels listen to.
//
// All of them are for the main goroutine. They draw nothing and ask nothing.
package state
