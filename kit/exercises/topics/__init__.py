"""The built-in skills, in a folder for each topic. The loose modules are builders that several topics share."""
