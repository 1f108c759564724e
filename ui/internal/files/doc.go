// Package files holds the conversations of the File menu.
//
// The [Clerk] opens and saves the project, brings back its earlier versions, and
// asks before work is dropped. [Recovery] autosaves, and offers what a window left
// unsaved. The [Exporter] writes reports, pictures and spreadsheets. A [Chooser]
// asks for their paths, and the start page offers examples and [Recent] projects.
//
// Files are read and written in the background, and replaced atomically.
package files
