// Package model describes what is to be simulated: plain data that reads and
// writes as JSON.
//
// A [Model] has [Node] values joined by [Link] values, entity types, shared
// resources and the settings of its [Run]. [Decode] checks only the form of a
// file, so that unfinished work can be saved and opened; [Model.Check] says
// whether the model can run, and why not.
//
// Any number may be a formula, which [Model.Set] puts there. The field then holds
// what the formula gives, and writing another number to it ends the formula.
//
// A field that is nil or empty takes its default. Read defaults through the
// methods, such as [Node.Places] and [Graph.Routing], and not from the field.
// Copying a Model shares its slices: use [Model.Clone]. Read JSON with [Decode],
// not with encoding/json.
//
// The words of labels, help and messages may change between releases, and the
// limits may rise.
package model
