# Finding characters and other things by the names that people type.

name-someone = someone
name-a-doctor = a doctor
name-passed-over = Not here, and so passed over: { $names }
