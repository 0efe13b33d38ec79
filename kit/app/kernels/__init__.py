"""Starting, limiting and stopping the kernel behind each page."""
