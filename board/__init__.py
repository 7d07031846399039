"""Every staff page, and what spans the stages."""
