// Package profiles lists the schemes. Each has a folder here, with all that is known of it.
package profiles

import (
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls"
	"github.com/rollproof/rollproof/internal/profiles/tables"
	"github.com/rollproof/rollproof/internal/profiles/ultimate"
)

// All is the one list, in porting order.
var All = profile.List{
	secretrolls.Profile,
	tables.Profile,
	gfs.Profile,
	ultimate.Profile,
}
