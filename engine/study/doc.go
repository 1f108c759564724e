// Package study runs models.
//
// [Run] runs all of a model's replications in parallel and returns their
// figures. [Watch] steps through one replication, forwards or backwards. The
// same model and seed give the same result for any number of workers, watched
// or not. No function here changes the model that it is given.
package study
