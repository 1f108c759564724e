// Package kernel is a discrete-event core: a clock, an event list, processes
// and resources. It knows nothing of what is being simulated.
//
// A [Process] is a temporary thing, such as a customer. It is a plain record
// with a timestamp, an event tag and one of five states, which its owner embeds
// in its own record. A [Timer] is an event that belongs to no process. A
// [Resource] is a permanent thing: a number of units and a queue of requests.
//
// The owner drives the loop: [Kernel.Peek] at the next timer, [Kernel.Fire] it,
// do what its [Label] says, then [Kernel.Grant] the requests that can be met.
// To write a process as straight-line code instead, use package script.
//
// A Kernel belongs to one goroutine. A Kernel, Timer, Process or Request must
// not be copied while in use. A call that breaks the rules, such as an illegal
// transition, panics with a [*Misuse].
package kernel
