// Package platforms holds the one suite of tests that runs against every back end of package desktop, on real applications.
//
// It types and clicks on whatever display it is started on, so it needs the build tag "platforms" and the variable
// FOCUSBENCH_SPARE_DISPLAY. The scripts beside it start spare displays, and make test-platforms runs it on each.
package platforms
