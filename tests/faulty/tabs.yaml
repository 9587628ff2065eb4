story: {title: Tabs, start: first}
events:
	first: Hello #~ yaml: a tab
