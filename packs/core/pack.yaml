pack_id: core
version: 1.0.0
name: The Tree
language: en
