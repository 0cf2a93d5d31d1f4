"""Functions from a frame to a Plotly figure."""
