// Package study runs models, and answers questions with them.
//
// [Run] runs all of a model's replications in parallel and returns their
// figures; [RunUntil] goes on until one of them is precise enough. [Watch] steps
// through one replication, forwards or backwards.
//
// [Compare] runs a model beside its scenarios, [Sweep] runs every combination
// of some values, and [Search] looks for the best one. [Advise] ranks the
// changes that would help. [SuggestWarmup] and [Theory] say how far to trust a
// run. A [Share] does a shard of the work, for [Merge] to join.
//
// The same model and seed give the same result for any number of workers or
// shards, watched or not. No function here changes the model that it is given.
// An invalid model or question gives [model.Problems]. When its context ends, a
// function returns that error together with what it has finished, if anything.
package study
