// Package table reads spreadsheets as people save them, and writes results for
// spreadsheets to read.
//
// A [Book] is a file or a pasted text. Each [Sheet] in it has a [Column] for
// each heading, which reads as durations or as moments, or sorts those into a
// [Group] for each of its labels; several columns read together as [Orders].
// Nothing is guessed in silence: what could be read in two ways is a
// [*Question], which [Answers] settles; what cannot be read is [BadCells]; what
// is left out is in the notes.
//
// [WriteResults] and [VisitLog] write CSV and xlsx.
package table
