// Package e2e holds the tests that take the generated catalog through the whole call path to a loopback GitLab.
package e2e
