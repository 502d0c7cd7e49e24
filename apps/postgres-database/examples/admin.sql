-- Run this once with psql, as an account that may create roles and databases.
CREATE ROLE windlass_admin LOGIN CREATEDB CREATEROLE PASSWORD 'choose a password' ROLE CURRENT_USER;
CREATE DATABASE windlass OWNER windlass_admin;
REVOKE ALL ON DATABASE windlass FROM PUBLIC;

\connect windlass
SET ROLE windlass_admin;
CREATE TABLE claims (kind text, name text, claim jsonb NOT NULL, PRIMARY KEY (kind, name));
CREATE TABLE server AS SELECT gen_random_uuid()::text AS id;
